import type { Game, GridLevel } from "@tick-arcade/core";
import type { Budget } from "../budget.ts";
import { levelInPlay } from "../games.ts";
import { Seat } from "../seat.ts";
import { findLockout } from "./lockout.ts";
import { Maze } from "./maze.ts";
import { placeOf } from "./refute.ts";
import { search } from "./search.ts";

/** How many orders are played where paper cannot decide. One that comes up once in six is missed once in 350. */
const ORDERS = 32;
const AT_RANDOM = "a key opens a door at random";

/** Why a win cannot be counted on, when the rules have keys open doors at random. */
export function doorLuck(game: Game, budget: Budget): string | undefined {
  if (game.options.rules.doorOrder !== "random") return undefined;
  const maze = new Maze(new Seat(game));
  if (maze.find("door").length < 2 || maze.find("key").length === 0) return undefined;
  const cookie = findLockout(maze, true, budget);
  if (cookie !== undefined)
    return `a win depends on luck: ${AT_RANDOM}, and the wrong ones leave the cookie at ${placeOf(maze, cookie)} locked away`;
  // Keys and doors can be counted, but whether the clock or super mode lasts has to be played.
  const isRace = maze.reader.look().ticksLeft !== null || findLockout(maze, false, budget) !== undefined;
  const lost = isRace ? findLosingSeed(game, budget) : undefined;
  if (lost !== undefined)
    return `a win may depend on luck: ${AT_RANDOM}, and even without demons no win was found with the doors of seed ${lost}`;
  return budget.isSpent ? `a win may depend on luck: ${AT_RANDOM}, and ${budget.explain()}` : undefined;
}

/** Without demons, the seed decides nothing but the doors. */
function findLosingSeed(game: Game, budget: Budget): number | undefined {
  const { definition, options } = game;
  const level = levelInPlay(game) as GridLevel;
  const text = definition.format?.write({
    ...level,
    grid: level.grid.map((row) => row.replaceAll("&", " ")),
  });
  const levels = [text === undefined ? level : definition.parseLevel(text)];
  for (let seed = 1; seed <= ORDERS; seed++) {
    const maze = new Maze(new Seat(definition.create({ ...options, levels, seed })));
    if (!search(maze, budget).isReached) return seed;
  }
  return undefined;
}
