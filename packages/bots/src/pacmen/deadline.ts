import { Flood } from "./flood.ts";
import { leastWalk } from "./least-walk.ts";
import type { Maze } from "./maze.ts";
import { farthestRun } from "./pace.ts";
import type { ReachableCells } from "./reachable-cells.ts";

/** A countdown that must run out. */
export interface Shortfall {
  /** The cookies take at least this long. */
  readonly neededTicks: number;
  /** The clock gives at most this, time gifts included. */
  readonly givenTicks: number;
  /** The time gifts that he could get to before the clock stops. */
  readonly timeGifts: number;
  /** The cookie that lies farthest away. */
  readonly farthest: number;
}

/**
 * Shows that the countdown is too short for any player, if it can. It grants him every dash and every gift,
 * open doors, no demon in his way, and as many deaths as would help, since each is a free trip to the start.
 */
export function findShortfall(maze: Maze, reachable: ReachableCells): Shortfall | undefined {
  const { pace, game } = maze;
  const { x, y, demons, ticksLeft, superTicks } = maze.reader.look();
  if (ticksLeft === null) return undefined;
  const here = maze.cellAt(x, y);
  const within = (tile: string) => maze.find(tile).filter((cell) => reachable.has(cell));
  const deaths = demons > 0 ? game.lives - 1 + within("life-gift").length : 0;
  const allSuperTicks = superTicks + reachable.superGifts * pace.superTicks;

  // Walks are measured from one place. Being elsewhere can save no more than the way between the two.
  const start = deaths > 0 ? maze.atStart().here() : here;
  const flood = new Flood(maze);
  flood.run(start, (cell) => (reachable.has(cell) ? "through" : "around"));
  const offCentre =
    Math.abs(x - maze.columnOf(here) * maze.side) + Math.abs(y - maze.rowOf(here) * maze.side);
  const headStart = flood.stepsTo(here) * maze.side + offCentre;
  const range = (ticks: number) => headStart + farthestRun(pace, ticks, allSuperTicks, 1 + deaths);

  // A death in the clock's last tick leaves that tick on it.
  let givenTicks = ticksLeft + deaths;
  let timeGifts = 0;
  const nearestFirst = (a: number, b: number) => flood.stepsTo(a) - flood.stepsTo(b);
  for (const gift of within("time-gift").sort(nearestFirst)) {
    if (flood.stepsTo(gift) * maze.side - 2 * pace.reach > range(givenTicks)) break;
    givenTicks += pace.timeGiftTicks;
    timeGifts++;
  }

  const walk = leastWalk(maze, reachable, start, deaths);
  if (range(givenTicks) >= walk) return undefined;
  let neededTicks = givenTicks;
  for (let stride = 2 ** 32; stride >= 1; stride /= 2)
    if (range(neededTicks + stride - 1) < walk) neededTicks += stride;
  const farthest = within("cookie").reduce((best, cell) => (nearestFirst(cell, best) > 0 ? cell : best));
  return { neededTicks, givenTicks, timeGifts, farthest };
}
