import type { Sketch } from "../../drafting/sketch.ts";
import type { Physics } from "./physics.ts";
import { explore, type Reach, ticksFrom, ticksTo, UNREACHED } from "./reach.ts";
import { CELL, type Floor, floorUnder, isSameFloor } from "./terrain.ts";

/** What is known of a sketch that can be won. */
export interface Survey {
  readonly reach: Reach;
  /** The length of the shortest way to the flag, in cells of walking. */
  readonly length: number;
  /** The floors that this way crosses or leaps, in order. */
  readonly floors: readonly Floor[];
}

/** A floor farther below her than this plays no part in the route. */
const LEAP_CELLS = 4;

/**
 * Undefined unless the flag can be reached from wherever Peach can get to. A `gated` sketch must need jump
 * power for that.
 */
export function survey(sketch: Sketch, physics: Physics, gated: boolean): Survey | undefined {
  const [flag] = sketch.find("F");
  if (!flag || sketch.find("@").length !== 1) return undefined;
  const reach = explore(sketch, physics, gated);
  const goals = reach.touching(flag);
  const left = ticksTo(reach.high, goals);
  if (left.includes(UNREACHED)) return undefined;
  if (gated && ticksTo(reach.low, goals)[0] !== UNREACHED) return undefined;

  const floors: Floor[] = [];
  for (
    let pose = 0;
    left[pose] > 0;
    pose = reach.high[pose].find((next) => left[next] < left[pose]) as number
  ) {
    const { x, y } = reach.poses[pose];
    const cell = { x: Math.floor(x / CELL), y: Math.floor(y / CELL) };
    const floor = floorUnder(sketch, cell);
    if (cell.y - floor.y <= LEAP_CELLS && !floors.some((other) => isSameFloor(other, floor)))
      floors.push(floor);
  }
  return { reach, length: (left[0] * physics.walkSpeed) / CELL, floors };
}

/** Whether Peach, having lost her jump power anywhere, can still reach the flag or start afresh at an enemy. */
export function hasWayOut(sketch: Sketch, { low, touching }: Reach): boolean {
  const enemies = sketch.find("GKP").flatMap(touching);
  const out = ticksTo(low, [...enemies, ...sketch.find("F").flatMap(touching)]);
  return enemies.length > 0 && !out.includes(UNREACHED);
}

/** Whether she gets to a cell from the start with no power. */
export function isWithinReach({ low, touching }: Reach, x: number, y: number): boolean {
  const ticks = ticksFrom(low, [0]);
  return touching({ x, y }).some((pose) => ticks[pose] !== UNREACHED);
}
