import type { Problem } from "@tick-arcade/core";
import type { Impossible } from "../proof.ts";
import { findShortfall, type Shortfall } from "./deadline.ts";
import { Flood } from "./flood.ts";
import type { Maze } from "./maze.ts";
import { ReachableCells } from "./reachable-cells.ts";

/** More lost cookies than this are counted but not listed. */
const MOST_PROBLEMS = 100;

const counted = (count: number, thing: string) => `${count} ${thing}${count === 1 ? "" : "s"}`;

/** Why the level that a game is at can no longer be won, if that can be shown for every seed. */
export function refute(maze: Maze): Impossible | undefined {
  const reachable = new ReachableCells(maze, maze.here());
  const lost = reachable.lostCookies();
  const shortfall = lost.length === 0 ? findShortfall(maze, reachable) : undefined;
  if (lost.length === 0 && !shortfall) return undefined;
  return {
    verdict: "impossible",
    ...(shortfall ? explainShortfall(maze, shortfall) : explainLost(maze, reachable, lost)),
    reachable: reachable.cells.map((cell) => maze.inGrid(cell)),
  };
}

function problemAt(maze: Maze, at: number, message: string): Problem {
  const cell = maze.inGrid(at);
  return {
    line: cell.row + 1 + (maze.game.definition.format?.headerLines ?? 0),
    column: cell.column + 1,
    message,
    cell,
  };
}

/** Where a cell is in the clean text of its level. */
export function placeOf(maze: Maze, cell: number): string {
  const { line, column } = problemAt(maze, cell, "");
  return `line ${line}, column ${column}`;
}

function explainLost(maze: Maze, reachable: ReachableCells, lost: readonly number[]) {
  const throughDoors = new Flood(maze);
  throughDoors.run(reachable.cells[0], () => "through");
  const isWalledOff = (cell: number) => !Number.isFinite(throughDoors.stepsTo(cell));
  const problems = lost.slice(0, MOST_PROBLEMS).map((cell) => {
    const fault = isWalledOff(cell) ? "walled off" : "behind a door that stays shut";
    return problemAt(maze, cell, `this cookie is ${fault}`);
  });
  const first = lost.find(isWalledOff) ?? lost[0];
  const fault = isWalledOff(first) ? "walled off" : explainDoor(maze, reachable, first);
  const others = lost.length > 1 ? ` (${counted(lost.length, "cookie")} cannot be reached in all)` : "";
  return { reason: `the cookie at ${placeOf(maze, first)} is ${fault}${others}`, problems };
}

function explainDoor(maze: Maze, reachable: ReachableCells, cookie: number): string {
  const fromCookie = new Flood(maze);
  fromCookie.run(cookie, (cell) => (reachable.has(cell) ? "around" : "through"));
  const door = reachable
    .shutDoors()
    .reduce((best, cell) => (fromCookie.stepsTo(cell) < fromCookie.stepsTo(best) ? cell : best));
  const turn = maze.find("door").indexOf(door) + 1;
  const inReach = `only ${counted(reachable.keys, "key")} can be reached`;
  const keys =
    reachable.keys === 0
      ? "no key can be reached"
      : maze.game.options.rules.doorOrder === "random"
        ? `${inReach}, too few for the doors on the way`
        : `it is door ${turn} in reading order, ${inReach}`;
  const gifts =
    reachable.superGifts === 0
      ? "no super gift can be reached to break it"
      : "super mode would run out on the way to it";
  return `behind the door at ${placeOf(maze, door)}, which stays shut: ${keys}, and ${gifts}`;
}

function explainShortfall(maze: Maze, { neededTicks, givenTicks, timeGifts, farthest }: Shortfall) {
  const { ticksPerSecond } = maze.game.definition;
  const seconds = (ticks: number) => `${Math.floor((ticks * 100) / ticksPerSecond) / 100} s`;
  const clock = Math.floor(givenTicks / ticksPerSecond) * ticksPerSecond || givenTicks;
  const gifts = timeGifts > 0 ? ` with ${counted(timeGifts, "time gift")}` : "";
  const reason =
    `the countdown is too short: it gives ${seconds(clock)}${gifts}, and the cookies take at least ` +
    `${seconds(neededTicks)} even with every dash (the farthest is at ${placeOf(maze, farthest)})`;
  return { reason, problems: [problemAt(maze, farthest, "the countdown ends before every cookie is eaten")] };
}
