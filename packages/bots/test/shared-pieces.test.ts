import { Button, createGame, peach, stars } from "@tick-arcade/core";
import { describe, expect, test } from "vitest";
import { beatable } from "../dist/beatable.js";
import { createBudget } from "../dist/budget.js";
import { bots, canProve, hasExpert, humanLike, prove } from "../dist/index.js";
import { drawLevel } from "./support/peach-levels.mjs";
import { play } from "./support/play.mjs";

const stroll = drawLevel("@   F");
const gameOf = (level, seed = 1) => createGame(peach, { seed, levels: [level] });
const holding = (buttons, ticks) => new Array(ticks).fill({ buttons });

test("a game without an end has no prover, and one made from scratch has an expert only if it has an end", () => {
  expect(() => prove(stars, stars.campaign()[0])).toThrow('no prover for "stars", which has no end');
  const other = { ...peach, name: "constructor", stock: undefined };
  const endless = { ...stars, name: "constructor", stock: undefined };
  expect(() => bots.expert(createGame(endless))).toThrow('no expert bot for "constructor", which has no end');
  expect([stars, other, endless].map(canProve)).toEqual([false, true, false]);
  expect([stars, other, endless].map(hasExpert)).toEqual([true, true, false]);
});

test("a bot's factory can be mapped over games, though that passes an index", () => {
  const games = [gameOf(stroll), gameOf(stroll)];
  expect(games.map(bots.expert).map((bot, at) => play(games[at], bot).phase)).toEqual(["won", "won"]);
});

describe("beatable", () => {
  test("ends the replay at the win", () => {
    expect(beatable(gameOf(stroll), holding(Button.Right, 50)).replay.result).toMatchObject({
      phase: "won",
      ticks: 7,
    });
  });

  test("refuses inputs that stop short, or lose a life", () => {
    expect(() => beatable(gameOf(stroll), holding(Button.Right, 6))).toThrow("does not win");
    expect(() => beatable(gameOf(drawLevel("@ G F")), holding(Button.Right, 50))).toThrow("life-lost");
  });
});

describe("a budget", () => {
  test("grows with the effort", () => {
    const budget = createBudget(10, { effort: 2 });
    expect([budget.spend(20), budget.spend(1)]).toEqual([true, false]);
  });

  test("pays for its parts", () => {
    const budget = createBudget(10);
    expect([budget.part(5).spend(6), budget.isSpent]).toEqual([false, false]);
    expect([budget.part(5).spend(5), budget.isSpent]).toEqual([false, true]);
  });

  test.each([0, -1, Number.NaN])("refuses an effort of %d", (effort) => {
    expect(() => prove(peach, stroll, { effort })).toThrow("the effort must be a number above 0");
  });
});

describe("a human-like bot", () => {
  const TAP_EVERY = 10;
  const tapper = () => ({ act: ({ tick }) => ({ buttons: tick % TAP_EVERY === 0 ? Button.Right : 0 }) });
  function ticksOfTaps(limits, seed) {
    const game = gameOf(drawLevel(`@${" ".repeat(28)}F`), seed);
    const bot = humanLike(tapper, limits)(game);
    const taps = [];
    while (game.tick < 30 * TAP_EVERY) {
      const input = bot.act(game);
      if (input.buttons) taps.push(game.tick);
      game.step(input);
    }
    return taps;
  }

  test("presses on time when it has no slips", () => {
    const taps = ticksOfTaps({ reactionMs: 250, slipPercent: 0, slipMs: 100 }, 1);
    expect(taps).toEqual(Array.from({ length: 30 }, (_, index) => index * TAP_EVERY));
  });

  test("drops no tap, but makes some late, and the same ones for the same seed", () => {
    const taps = ticksOfTaps(undefined, 1);
    expect(new Set(taps.map((tick) => Math.floor(tick / TAP_EVERY))).size).toBe(30);
    expect(taps.some((tick) => tick % TAP_EVERY > 0)).toBe(true);
    expect(ticksOfTaps(undefined, 1)).toEqual(taps);
    expect(ticksOfTaps(undefined, 2)).not.toEqual(taps);
  });

  test("sees what it did not expect only after its reaction time", () => {
    const game = gameOf(stroll);
    const seen = [];
    const watcher = () => ({
      act(belief) {
        seen.push(belief.entities()[0].x);
        return {};
      },
    });
    const bot = humanLike(watcher, { reactionMs: 250, slipPercent: 0, slipMs: 0 })(game);
    play(game, { act: () => [bot.act(game), { buttons: Button.Right }][game.tick === 0 ? 1 : 0] }, 8);
    expect(seen).toEqual([8, 8, 8, 8, 8, 8, 12, 12]);
  });
});
