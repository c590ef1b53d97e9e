import { createHash } from "node:crypto";
import { games } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { drawLevel } from "../../dist/generator/generate.js";
import { generateLevel } from "../../dist/index.js";

// People have stored these seeds. Never update a digest: a change that moves one belongs in a new version.
const VERSION_1 = { generatorVersion: 1, rulesVersion: 1 };

const digestOf = (levels) =>
  createHash("sha256")
    .update(levels.map(({ title, level }) => `${title}\n${level.text}`).join(""))
    .digest("hex")
    .slice(0, 16);

/** Levels from a seed on, with the difficulties in turn. */
const draw = (game, first, count, rules, last = false) =>
  Array.from({ length: count }, (_, at) =>
    drawLevel(games[game], { ...VERSION_1, seed: first + at, difficulty: 1 + (at % 5), rules, last }),
  );

test.each([
  ["peach", "5cb3476c32929c52"],
  ["pacmen", "713458d275a66d53"],
  ["orchard", "546c9af78c6af85f"],
])("version 1 makes the same level of %s as ever", (game, digest) => {
  expect(digestOf([generateLevel(games[game], { ...VERSION_1, seed: 7, difficulty: 3 })])).toBe(digest);
});

test.each([
  ["peach", 1, 10, {}, "da64ae8c8e95c460"],
  ["peach", -(2 ** 40), 5, { riseTicks: 6, runSpeed: 5 }, "4528cbebe4a8fd68"],
  ["pacmen", 1, 10, {}, "57f9d3f38eefe3c9"],
  ["pacmen", 2 ** 40, 5, { playerSpeed: 1.5 }, "12706898772eb653"],
  ["orchard", 1, 10, {}, "0137070f496b58b7"],
  ["orchard", 2 ** 40, 5, { jumpHeight: 3, runSpeed: 7 }, "cd51453e247ece9a"],
])("version 1 draws the same levels of %s from seed %i", (game, first, count, rules, digest) => {
  expect(digestOf(draw(game, first, count, rules))).toBe(digest);
});

test("version 1 draws the same levels of orchard with a boss, as a Daily has", () => {
  expect(digestOf(draw("orchard", 20270301, 30, {}, true))).toBe("5299b2925f178672");
});

test.for([
  ["peach", "c57c3b0ef3b0e15a"],
  ["pacmen", "a3911e0a26cf2109"],
  ["orchard", "28c4afd5e6a717cf"],
])("version 1 draws every shape and idea of %s as ever", { tags: ["full"] }, ([game, digest]) => {
  expect(digestOf(draw(game, 1000, 300))).toBe(digest);
});
