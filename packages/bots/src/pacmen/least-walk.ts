import { Flood } from "./flood.ts";
import type { Maze } from "./maze.ts";
import type { ReachableCells } from "./reachable-cells.ts";

/** The most cookies that are measured from, and the most cells that those measurements may cover. */
const MOST_STOPS = 48;
const MOST_CELLS = 1_500_000;
/** The best order is found for this many stops, by trying every subset. */
const ORDERED_STOPS = 10;

/** Pixels between every two stops: from where one is taken to where the other is. Stop 0 is the player. */
type Gaps = readonly (readonly number[])[];

/**
 * No way of eating every cookie is shorter than this many pixels. `restarts` is how often the player might
 * be sent back to `start` by a death.
 */
export function leastWalk(maze: Maze, reachable: ReachableCells, start: number, restarts: number): number {
  const cookies = maze.find("cookie");
  const gaps = measureGaps(maze, reachable, start, cookies);
  let least = corridorWalk(maze, cookies, restarts);
  for (let stops = 2; stops <= gaps.length; stops++) least = Math.max(least, spanningTree(gaps, stops));
  return Math.max(least, bestOrder(gaps, Math.min(gaps.length - 1, ORDERED_STOPS), restarts));
}

/** In corridors cookies come one at a time: at best two are a cell's far sides, less the reach, apart. */
function corridorWalk(maze: Maze, cookies: readonly number[], restarts: number): number {
  const inCorridors = cookies.filter((cell) => !maze.isRoomy(cell)).length;
  return (inCorridors - 1 - restarts) * Math.min(maze.side, 2 * (maze.side - maze.pace.reach));
}

/** Picks cookies that lie far apart, each the farthest from those before it. Fewer stops only shorten a walk. */
function measureGaps(maze: Maze, reachable: ReachableCells, start: number, cookies: readonly number[]): Gaps {
  const flood = new Flood(maze);
  const count = Math.min(cookies.length, MOST_STOPS, Math.ceil(MOST_CELLS / reachable.cells.length));
  const apart = cookies.map(() => Number.POSITIVE_INFINITY);
  const reachAt = (cell: number) => (cell === start ? 0 : maze.pace.reach * (maze.isRoomy(cell) ? 2 : 1));
  const stops = [start];
  const gaps: number[][] = [];
  for (const stop of stops) {
    flood.run(stop, (cell) => (reachable.has(cell) ? "through" : "around"));
    const row = stops.map((to) => Math.max(flood.stepsTo(to) * maze.side - reachAt(stop) - reachAt(to), 0));
    for (const [other, otherRow] of gaps.entries()) otherRow.push(row[other]);
    gaps.push(row);
    let farthest = 0;
    for (const [index, cookie] of cookies.entries()) {
      apart[index] = Math.min(apart[index], flood.stepsTo(cookie));
      if (apart[index] > apart[farthest]) farthest = index;
    }
    if (stops.length <= count) stops.push(cookies[farthest]);
  }
  return gaps;
}

/** However often he dies, his ways join the first `stops` stops, so they are no shorter than the least tree. */
function spanningTree(gaps: Gaps, stops: number): number {
  const toTree = new Map(gaps[0].slice(0, stops).entries());
  let total = 0;
  while (toTree.size > 0) {
    const [nearest, gap] = [...toTree].reduce((best, entry) => (entry[1] < best[1] ? entry : best));
    total += gap;
    toTree.delete(nearest);
    for (const [stop, before] of toTree) toTree.set(stop, Math.min(before, gaps[nearest][stop]));
  }
  return total;
}

/** The shortest walk through `count` stops (Held and Karp), with up to `restarts` free trips to the start. */
function bestOrder(gaps: Gaps, count: number, restarts: number): number {
  const sets = 1 << count;
  /** The shortest walk through each set of stops with one restart fewer. */
  let before = new Float64Array(sets).fill(Number.POSITIVE_INFINITY).fill(0, 0, 1);
  for (let life = 0; life <= Math.min(restarts, count); life++) {
    const endingAt = new Float64Array(sets * count).fill(Number.POSITIVE_INFINITY);
    const best = before.slice();
    for (let set = 1; set < sets; set++) {
      for (let last = 0; last < count; last++) {
        const rest = set & ~(1 << last);
        if (rest === set) continue;
        let walk = before[rest] + gaps[0][last + 1];
        for (let from = 0; from < count; from++) {
          walk = Math.min(walk, endingAt[rest * count + from] + gaps[from + 1][last + 1]);
        }
        endingAt[set * count + last] = walk;
        best[set] = Math.min(best[set], walk);
      }
    }
    before = best;
  }
  return before[sets - 1];
}
