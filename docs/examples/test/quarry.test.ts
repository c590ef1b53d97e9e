import { readFileSync } from "node:fs";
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
  for (const column of [34, 41.8]) {
    holdUntil(Button.Right | Button.Jump, seen("land"));
    holdUntil(Button.Right, () => miner().x > column * 16);
  }
  holdUntil(Button.Right | Button.Jump, () => game.phase === "won");
});

test("the tutorial shows this game as it is", () => {
  const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
  expect(read("../../mods.md")).toContain(read("../quarry.js").replace(/^\/\/.*\n/, ""));
});
