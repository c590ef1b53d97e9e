// Each level has one idea, which it teaches safely and then tests:
// - 1, the garden: A key opens a door. Taught by a walled lawn with no demon, one key and one gate. Tested by
//   a bower with a demon at its door.
// - 2, the village: A key may open a door far away. Taught by a house whose key opens the one opposite.
//   Tested by keys that send the player across town, past two demons.
// - 3, the hourglass: The dash and the clock. Taught by long empty straights in the upper bulb. Tested by a
//   time gift in the neck, and demons in the lower bulb.
// - 4, the diamond: Super mode and attack. Taught by a super gift in front of a door, with one demon behind
//   it. Tested by a second gift in front of a vault with two.
// - 5, the skyline: Smart demons hunt, and pass through doors. Taught by two penned demons who steal a gift
//   in plain sight. Tested by clearing the streets with both on the player's trail.
// - 6, the cogwheel: Every key lets a demon out. Taught by a rim that is safe until a key is taken. Tested by
//   four chambers, each with cookies and a demon.
// - 7, the moth: Racing a demon to a gift. Taught by a near gift at the mouth of a long burrow. Tested by two
//   more on opposite wings: each race lost is one more hunter.
// - 8, the keep: All of it. Tested by tower keys, a guarded hall, and a dungeon whose demon turns smart.
// The files have no title line, so that the original game reads them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expert, idle, prove } from "@tick-arcade/bots";
import { createGame, pacmen } from "@tick-arcade/core";
import { describe, expect, test } from "vitest";
import { createBudget } from "../../dist/budget.js";
import { Flood } from "../../dist/pacmen/flood.js";
import { Maze } from "../../dist/pacmen/maze.js";
import { search } from "../../dist/pacmen/search.js";
import { inputsOf } from "../../dist/pacmen/walker.js";
import { Seat } from "../../dist/seat.js";
import { playOn } from "../support/play.mjs";

const boards = pacmen.campaign();
const gameOf = (level, seed = 1) => createGame(pacmen, { seed, levels: [level] });
const mazeOf = (level) => new Maze(new Seat(gameOf(level)));

test("the campaign has at least six boards, timed and untimed, and uses every tile", () => {
  expect(boards.length).toBeGreaterThanOrEqual(6);
  expect(new Set(boards.map(({ seconds }) => seconds > 0))).toEqual(new Set([true, false]));
  const tiles = boards.flatMap((level) => pacmen.format.tilesOf(level).flat());
  expect(new Set(tiles)).toEqual(new Set(gameOf(boards[0]).tiles.names));
});

describe.each(boards.map((level, index) => ({ level, number: index + 1 })))(
  "board $number",
  ({ level, number }) => {
    test("is stored in the plain format, with no title line", () => {
      const file = join(import.meta.dirname, `../../../../levels/pacmen/Board${number}.txt`);
      expect(readFileSync(file, "utf8")).toBe(level.text);
    });

    test("is beatable, in at most two minutes", () => {
      const { replay } = prove(pacmen, level);
      expect(replay.result.ticks).toBeLessThan(120 * pacmen.ticksPerSecond);
    });

    test("can be won with keys alone, without breaking a door", () => {
      const inputs = inputsOf(search(mazeOf(level), createBudget(2_000_000), { breaksDoors: false }).moves);
      const game = gameOf(level);
      const events = playOn(game, { act: () => inputs[game.tick] }, inputs.length);
      expect([game.phase, events.die]).toEqual(["won", undefined]);
      expect(events.door ?? 0).toBeLessThanOrEqual(events.key ?? 0);
    });

    test("starts every demon at least nine cells from the player, even through doors", () => {
      const maze = mazeOf(level);
      const [player, ...demons] = maze.game.entities().map(({ x, y }) => maze.cellAt(x, y));
      const flood = new Flood(maze);
      flood.run(player, () => "through");
      expect(Math.min(...demons.map((cell) => flood.stepsTo(cell)))).toBeGreaterThanOrEqual(9);
    });
  },
);

test("on the first board, no demon can get at a player who is still reading", () => {
  const game = gameOf(boards[0]);
  expect(playOn(game, idle(game), 10_000).die).toBeUndefined();
});

test("the first board takes an expert well under a minute", () => {
  const game = gameOf(boards[0]);
  playOn(game, expert(game), 40 * pacmen.ticksPerSecond);
  expect(game.phase).toBe("won");
});
