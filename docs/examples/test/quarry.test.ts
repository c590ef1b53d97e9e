import { Button, createGame } from "@tick-arcade/core";
import { expect, test } from "vitest";
import quarry from "../quarry.js";

test("the miner rides the hoist, goes on from the lantern after a fall on the shards, and wins", () => {
  const game = createGame(quarry);
  const miner = () => game.entities()[0];
  const holdUntil = (buttons, isDone) => {
    for (let tick = 0; tick < 600 && !isDone(); tick++) game.step({ buttons });
    expect(isDone()).toBe(true);
  };
  const seen = (type) => () => game.events.some((event) => event.type === type);

  holdUntil(Button.Right, () => miner().x > 70);
  holdUntil(0, () => miner().x > 275);
  holdUntil(Button.Right, seen("checkpoint"));
  holdUntil(Button.Right, seen("respawn"));
  expect([miner().x >> 4, game.lives]).toEqual([23, 2]);
  holdUntil(Button.Right, () => miner().x > 420);
  holdUntil(Button.Right | Button.Jump, () => game.phase === "won");
});
