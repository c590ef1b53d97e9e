import type { Sketch, Spot } from "../../drafting/sketch.ts";
import type { Physics } from "./physics.ts";
import { CELL, isSolid, SIDE } from "./terrain.ts";

/** For each pose, the poses one tick on. */
type Moves = readonly (readonly number[])[];

/**
 * Where Peach can get to in a sketch, enemies aside. It works on paper, in a millisecond or two, because
 * every draft is put to it; and apart from the prover, because its answers decide what a seed gives.
 */
export interface Reach {
  /** In pixels. Pose 0 is the start. */
  readonly poses: readonly Spot[];
  /** Without jump power, and with it. */
  readonly low: Moves;
  readonly high: Moves;
  /** The poses that overlap a cell. */
  touching(cell: Spot): number[];
}

export const UNREACHED = -1;

/** Tells whether a thing at this pixel would overlap a solid. */
export function blockedIn(sketch: Sketch): (x: number, y: number) => boolean {
  const solid = Array.from({ length: SIDE * SIDE }, (_, at) =>
    isSolid(sketch, at % SIDE, Math.floor(at / SIDE)),
  );
  const at = (x: number, y: number) => solid[Math.floor(y / CELL) * SIDE + Math.floor(x / CELL)] ?? true;
  const far = CELL - 1;
  return (x, y) => at(x, y) || at(x + far, y) || at(x, y + far) || at(x + far, y + far);
}

/** Where a move that meets a solid ends: against it. */
export const upTo = (from: number, to: number) =>
  CELL * (to > from ? Math.ceil(from / CELL) : Math.floor(from / CELL));

/** Without `powered`, jump power is left out and `high` is the same as `low`. */
export function explore(sketch: Sketch, physics: Physics, powered: boolean): Reach {
  const { walkSpeed, riseSpeed, fallSpeed, riseTicks, highRiseTicks } = physics;
  const blocked = blockedIn(sketch);
  const poses: (Spot & { rise: number })[] = [];
  const known = new Map<number, number>();
  function poseAt(x: number, y: number, rise: number): number {
    const key = (rise << 16) | (y << 8) | x;
    if (!known.has(key)) known.set(key, poses.push({ x, y, rise }) - 1);
    return known.get(key) as number;
  }

  const [start] = sketch.find("@");
  poseAt(start.x * CELL, start.y * CELL, 0);
  const low: number[][] = [];
  const high: number[][] = [];
  for (const { x, y: from, rise } of poses) {
    const to = rise > 0 ? from + riseSpeed : from - fallSpeed;
    const y = blocked(x, to) ? upTo(from, to) : to;
    const beside = [x - walkSpeed, x + walkSpeed].map((column) =>
      blocked(column, y) ? upTo(x, column) : column,
    );
    const columns = [x, ...beside];
    const onward = (ticks: number) => columns.map((column) => poseAt(column, y, ticks));
    const moves = onward(y === to && rise > 0 ? rise - 1 : 0);
    const stands = blocked(x, y - 1);
    low.push(stands ? [...moves, ...onward(riseTicks)] : moves);
    high.push(stands && powered ? [...moves, ...onward(highRiseTicks)] : low[low.length - 1]);
  }
  const overlaps = (pose: Spot, { x, y }: Spot) =>
    Math.abs(pose.x - x * CELL) < CELL && Math.abs(pose.y - y * CELL) < CELL;
  const touching = (cell: Spot) => poses.flatMap((pose, at) => (overlaps(pose, cell) ? at : []));
  return { poses, low, high, touching };
}

/** For each pose, the fewest ticks from any of `sources`. */
export function ticksFrom(moves: Moves, sources: readonly number[]): Int32Array {
  const ticks = new Int32Array(moves.length).fill(UNREACHED);
  const queue = [...sources];
  for (const source of sources) ticks[source] = 0;
  for (const pose of queue) {
    for (const next of moves[pose]) {
      if (ticks[next] !== UNREACHED) continue;
      ticks[next] = ticks[pose] + 1;
      queue.push(next);
    }
  }
  return ticks;
}

/** For each pose, the fewest ticks to any of `targets`. */
export function ticksTo(moves: Moves, targets: readonly number[]): Int32Array {
  const back = moves.map((): number[] => []);
  for (const [pose, onward] of moves.entries()) for (const next of onward) back[next].push(pose);
  return ticksFrom(back, targets);
}
