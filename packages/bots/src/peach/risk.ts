import type { Aim } from "./aims.ts";
import type { StateReader } from "./state-reader.ts";

/** Each in ticks: how long a detour a careful player takes to avoid it. */
const RISK = {
  /** A tick right next to a hazard. It lessens to nothing at `ELBOW_ROOM`. */
  closeCall: 4,
  /** Losing a power. */
  hurt: 30,
  /** A place where she would lose her way in one more tick of the same steering, or in two. */
  setbackIn: [4, 2],
  /** Likewise where she would be hurt. It looks further, since a jump takes time to clear anything. */
  hurtIn: [6, 5, 4, 3, 1.5],
} as const;

/** Losing more ticks than this is a setback. */
const SETBACK_TICKS = 8;
/** Pixels. */
const ELBOW_ROOM = 12;

/** The risk run in the tick that the reader has just seen. */
export function dangerOf(reader: StateReader): number {
  const { clearance } = reader;
  if (reader.seat.felt("hurt")) return RISK.hurt;
  if (clearance >= ELBOW_ROOM || reader.has("star")) return 0;
  const nearness = 1 - Math.max(clearance, 0) / ELBOW_ROOM;
  return RISK.closeCall * nearness * nearness;
}

/**
 * The risk of being late with the next change of buttons, and so going on with the `way`th of `STEERING`.
 * It is judged by eye: Peach follows the move graph, and each hazard keeps its speed.
 */
export function brinkOf(reader: StateReader, aim: Aim, way: number, estimate: number): number {
  const { starts, targets } = reader.mobility.moves;
  const isExposed = reader.nearCount > 0 && !reader.has("star");
  let { node } = reader;
  for (let late = 0; late < (isExposed ? RISK.hurtIn : RISK.setbackIn).length; late++) {
    node = targets[starts[node] + way];
    if (isExposed && isHit(reader, node, late + 1)) return RISK.hurtIn[late];
    if (late >= RISK.setbackIn.length || late + 1 >= estimate) continue;
    if (aim.estimate(node) > estimate + SETBACK_TICKS) return RISK.setbackIn[late];
  }
  return 0;
}

function isHit({ seat, levelMap, game, near, nearCount }: StateReader, node: number, ticks: number): boolean {
  const { position, velocity } = seat.world;
  const { x, y } = levelMap.graph.poses[node];
  const { size } = game.tiles;
  for (let place = 0; place < nearCount; place++) {
    const hazard = near[place];
    const dx = position.x[hazard] + velocity.x[hazard] * ticks - x;
    const dy = position.y[hazard] + velocity.y[hazard] * ticks - y;
    if (Math.abs(dx) < size && Math.abs(dy) < size) return true;
  }
  return false;
}
