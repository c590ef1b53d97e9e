import { createBudget } from "../budget.ts";
import { isCleared } from "../games.ts";
import { SENSIBLE } from "./habits.ts";
import { type Maze, WAYS } from "./maze.ts";
import { type Move, STAY, Walker } from "./walker.ts";

/**
 * Walks a route again from where the game stands, which may be a little off it. Gives it with its first `ticks`
 * as they now go, unless they have become unsafe, or it ends sooner without a win. Leaves the game anywhere.
 */
export function repairRoute(maze: Maze, route: readonly Move[], ticks: number): Move[] | undefined {
  const { game } = maze;
  const walker = new Walker(maze, createBudget(Number.POSITIVE_INFINITY), true);
  const until = game.tick + ticks;
  const walked: Move[] = [];
  for (const [at, { way: planned, dashes, to, isCutShort }] of route.entries()) {
    if (game.tick >= until) return walked.concat(route.slice(at));
    const here = maze.here();
    const isTaken = () => maze.tileAt(to) === "floor";
    if (planned !== STAY && (isCutShort ? isTaken() : here === to && isTaken())) continue;
    const way = here === to ? STAY : WAYS.findIndex((_, other) => maze.beside(here, other) === to);
    if (here !== to && way < 0) return undefined;
    const move = walker.move(way, dashes, SENSIBLE.margin, isCutShort ? isTaken : undefined);
    if (!move) return undefined;
    walked.push(move);
    if (isCleared(game)) return walked;
  }
  return undefined;
}

/** What is left of a route after so many ticks of it, with the move that is under way. */
export function restOf(route: readonly Move[], ticks: number): readonly Move[] {
  let first = 0;
  for (let end = 0; first < route.length; first++) {
    end += route[first].buttons.length;
    if (end > ticks) break;
  }
  return route.slice(first);
}
