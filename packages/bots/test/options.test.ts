import { createEnvironment, generateLevel, humanLike, prove, random } from "@tick-arcade/bots";
import { createGame, pacmen } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { drawMaze } from "./support/mazes.mjs";

const level = drawMaze(0, "a*");

test.each([
  [() => prove(pacmen, level, { players: 2 }), 'unknown option "players"'],
  [() => prove(pacmen, level, { doorOrder: "random" }), 'unknown option "doorOrder"'],
  [() => prove(pacmen, level, 7), "such as { seed: 7 }, not 7"],
  [() => generateLevel(pacmen, { last: "no" }), 'last must be true or false, not "no"'],
  [() => createEnvironment(pacmen, 4), "such as { frameSkip: 4 }, not 4"],
  [() => createEnvironment(pacmen, { seed: 4 }), "reset takes the seed"],
  [() => createEnvironment(pacmen, { reuseResult: "false" }), "reuseResult must be true or false"],
  [() => createEnvironment(pacmen).reset(1, 3), "such as { level: 3 }, not 3"],
  [() => humanLike(random, { reaction: 300 }), 'unknown option "reaction"'],
  [() => humanLike(random, { slipMs: -1 }), "slipMs must be 0 or more"],
  [() => humanLike(random, { slipPercent: 101 }), "at most 100"],
])("an option that would have no effect is refused: %#", (call, message) => {
  expect(call).toThrow(message);
});

test("a limit that is left out is the usual one", () => {
  const hashAfter = (limits) => {
    const game = createGame(pacmen);
    const bot = humanLike(random, limits)(game);
    for (let tick = 0; tick < 300; tick++) game.step(bot.act(game));
    return game.hash();
  };
  expect(hashAfter({ reactionMs: 250 })).toBe(hashAfter(undefined));
});
