import { createGame, createRandom, pacmen, peach, stars } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { peachLevel } from "../support/play.ts";

test.each([
  [{ seed: 1.5 }, /seed must be a whole number/],
  [{ seed: "2" }, /seed must be a whole number, not "2"/],
  [{ seed: [2] }, /seed must be a whole number, not \[2\]/],
  [{ startLevel: "2" }, /startLevel must be from 1 to \d+, not "2"/],
  [{ level: peachLevel("@ F") }, /unknown option "level"; a game's options are seed, levels, rules/],
  [{ levels: [] }, /one or more results of peach.parseLevel/],
  [{ levels: ["text"] }, /one or more results of peach.parseLevel/],
  [{ levels: [peachLevel("@ F")], startLevel: 2 }, /startLevel must be from 1 to 1/],
  [{ rules: { speed: 2 } }, /unknown rule "speed"; the nearest in peach is runSpeed/],
  [{ rules: { starTicks: -1 } }, /starTicks must be a whole number from 0 to/],
  [{ rules: { enemyFacing: "up" } }, /enemyFacing must be one of random, left, right, not "up"/],
])("the options %j are refused with their cause", (options, message) => {
  expect(() => createGame(peach, options)).toThrow(message);
});

test.each(["peach", undefined, { seed: 1 }])("%j is refused as a game, with what is wanted", (game) => {
  expect(() => createGame(game)).toThrow(/needs a game's definition/);
});

test("a level of another game is refused", () => {
  expect(() => createGame(peach, { levels: pacmen.campaign() })).toThrow(/peach.parseLevel/);
  expect(() => createGame(stars, { levels: peach.campaign() })).toThrow(/stars.parseLevel/);
});

test("seeds that differ only above 32 bits, or in sign, give different runs", () => {
  const hashes = [1, -1, 2 ** 32 + 1, 2 ** 52 + 1].map((seed) => createGame(stars, { seed }).hash());
  expect(new Set(hashes).size).toBe(4);
});

test("a click that is no place is refused before the tick begins", () => {
  const game = createGame(stars);
  expect(() => game.step({ click: { x: Number.NaN, y: 0 } })).toThrow(/finite/);
  expect(game.tick).toBe(0);
});

test("the generator spreads its draws evenly", () => {
  const random = createRandom(1);
  const counts = Array(6).fill(0);
  for (let draw = 0; draw < 60_000; draw++) counts[random(6)]++;
  expect(counts.filter((count) => Math.abs(count - 10_000) < 300)).toHaveLength(6);
});
