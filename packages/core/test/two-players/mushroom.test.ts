import { Button, createGame, createRecorder, manualOf, peach, verifyReplay } from "@tick-arcade/core";
import { describe, expect, test } from "vitest";
import { peachLevel } from "../support/play.ts";
import { bothUntil, downs, powersOf } from "./pair.ts";

const { Left, Right, Jump } = Button;

/** The mushroom rolls to the right, and comes back off the pipe. A goomba paces to the left of the start. */
const ROOM = ["        ^", "", "", "  G     @     I F"];
const start = (options = {}) =>
  createGame(peach, {
    players: 2,
    levels: [peachLevel(...ROOM)],
    rules: { enemyFacing: "left", walkerSpeedPercent: 10 },
    ...options,
  });

function firstTakesIt(game) {
  bothUntil(game, "powerup-appears", Jump, 0);
  bothUntil(game, "powerup", Right, 0);
  return game;
}

describe("a mushroom", () => {
  test("gives jump power to both sisters, and scores once", () => {
    const game = firstTakesIt(start());
    expect([powersOf(game), game.score]).toEqual([[["jump"], ["jump"]], 75]);
  });

  test("is its taker's alone under rules version 1", () => {
    expect(powersOf(firstTakesIt(start({ rulesVersion: 1 })))).toEqual([["jump"], []]);
  });

  test.each([
    [2, ["jump"]],
    [1, []],
  ])(
    "passes by a sister who is down; under version %i its holder helps her up with %j",
    (rulesVersion, got) => {
      const game = start({ rulesVersion });
      bothUntil(game, "down", 0, Left);
      expect(powersOf(firstTakesIt(game))).toEqual([["jump"], []]);
      bothUntil(game, "up", Left, 0);
      expect(game.status.players[1].powers).toEqual(got);
    },
  );

  test("does not come to a sister who gets up by herself", () => {
    const game = start();
    bothUntil(game, "down", 0, Left);
    bothUntil(firstTakesIt(game), "up");
    expect([downs(game), powersOf(game)]).toEqual([
      [false, false],
      [["jump"], []],
    ]);
  });

  test("is said to be shared only where it is", () => {
    const isTold = (game) => manualOf(game).help.tips.some((tip) => tip.includes("both sisters get it"));
    expect([start(), start({ rulesVersion: 1 }), start({ players: 1 })].map(isTold)).toEqual([
      true,
      false,
      false,
    ]);
  });
});

test("one player has the same hashes under both versions, and a replay states no new rule", () => {
  const [older, newer] = [1, 2].map((rulesVersion) => {
    const recorder = createRecorder(start({ players: 1, rulesVersion }));
    for (let tick = 0; tick < 200; tick++)
      recorder.step({ buttons: tick === 0 ? Jump : tick < 20 ? 0 : Right });
    expect(recorder.game.status.powers).toEqual(["jump"]);
    return recorder.toReplay();
  });
  expect([newer.checkpoints, newer.rules]).toEqual([older.checkpoints, older.rules]);
  expect(newer.rules).not.toHaveProperty("mushroomFor");
  expect(verifyReplay(peach, older).ok).toBe(true);
});
