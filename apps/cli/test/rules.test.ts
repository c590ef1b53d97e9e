import { readFileSync } from "node:fs";
import { join } from "node:path";
import { peach, stars, writeRules } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { arcade, json, scratch } from "./support/arcade.ts";
import { CORRIDOR, STROLL } from "./support/levels.ts";

const replayIn = (folder, name) => JSON.parse(readFileSync(join(folder, `${name}.replay.json`), "utf8"));

test("a game's rules are listed with their units, defaults and ranges, for any version", async () => {
  const rules = await json("rules pacmen");
  expect(rules).toContainEqual({
    name: "demonSpeed",
    description: expect.any(String),
    unit: "cells a second",
    default: 1.2,
    range: [expect.any(Number), expect.any(Number)],
  });
  const moon = (await json("rules stars --rules-version 1")).find(({ name }) => name === "moonPlace");
  expect(moon.choices).toContain(moon.default);
  expect(moon.default).not.toBe(stars.rules.moonPlace.default);
  expect((await arcade("rules peach")).stdout).toMatch(/\nriseTicks +8 +ticks +\d+ to \d+ /);
});

test("files set many rules, --rule overrides them, and an older version is played on request", async () => {
  const folder = scratch({
    "r.json": '\uFEFF{ "lives": 5, "girlSpeed": 400 }\r\n',
    "s.json": '{ "girlSpeed": 300 }',
  });
  await json(
    "sim stars --games 1 --max-ticks 5 --rules r.json --rules s.json --rule lives=2 --rules-version 1 --record .",
    folder,
  );
  expect(replayIn(folder, "stars-seed-1")).toMatchObject({
    rulesVersion: 1,
    rules: { lives: 2, girlSpeed: 300 },
  });
});

test("a check that spans games gives each the rules that it has", async () => {
  const folder = scratch({
    "a.txt": STROLL,
    "m.txt": CORRIDOR,
    "r.json": '{ "playerSpeed": 3.5, "riseTicks": 9 }',
  });
  await json("check a.txt m.txt --rules r.json --rules-version 1 --record . --jobs 1", folder);
  expect(replayIn(folder, "a").rules.riseTicks).toBe(9);
  expect(replayIn(folder, "m").rules.playerSpeed).toBe(3.5);
});

test("the rules beside levels are played by, whether they were exported or written by hand", async () => {
  const folder = scratch({
    "drawn/a.txt": STROLL,
    "drawn/rules.json": writeRules(peach, { riseTicks: 10, lives: 5 }),
    "plain/b.txt": STROLL,
    "plain/Rules.json": '{ "riseTicks": 10 }',
  });
  const { stderr } = await arcade("check drawn plain --rule lives=1 --record . --jobs 1", folder);
  expect(stderr).toBe(
    "arcade: playing by the rules in drawn/rules.json\narcade: playing by the rules in plain/Rules.json\n",
  );
  expect(replayIn(folder, "a").rules).toMatchObject({ riseTicks: 10, lives: 1 });
  expect(replayIn(folder, "b").rules.riseTicks).toBe(10);
});

test.each([
  [
    '{ "game": "Pacmen", "rules": { "playerSpeed": 0.1 } }',
    'these rules are for "Pacmen"; expected "pacmen"',
  ],
  ['{ "game": "peach", "rules": {} }', 'these rules are for "peach"'],
  ['{ "playerSped": 3 }', "playerSpeed"],
  ["{ playerSpeed: 3", "rules.json:1:"],
])("the rules %s beside a maze are refused, and not passed over", async (text, words) => {
  const { code, stderr } = await arcade("check m.txt", scratch({ "m.txt": CORRIDOR, "rules.json": text }));
  expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining(words) });
});

test("the rules beside a playlist go with all that it names, and with no other game's level", async () => {
  const folder = scratch({
    "Playlist.txt": "sub/m.txt\n",
    "sub/m.txt": CORRIDOR,
    "a.txt": STROLL,
    "rules.json": '{ "rules": { "playerSpeed": 3.5 } }',
  });
  await json("check . --record wins --jobs 1", folder);
  expect(replayIn(folder, "wins/m").rules.playerSpeed).toBe(3.5);
});

test.each([
  ["sim pacmen --rule demonSped=2", "demonSpeed"],
  ["measure peach --out a.json --rule lives=0", "from 1 to"],
  ["sim peach --rules list.json", "list.json:1:1: expected rule values"],
  ["play peach --rule demonSpeed=2", 'unknown rule "demonSpeed"'],
  ["serve --rule lives=2", "--levels"],
  ["serve --port 0 --game peach", "--levels"],
  ["sim pacmen --levels m.txt --levels n.txt", "m.txt is given too"],
  ["serve --port 0 --levels m.txt --rule live=2", "lives"],
  ["sim pacmen --rules-version 2", "has rules version 1, not 2"],
])("arcade %s is refused with its cause", async (args, words) => {
  const { code, stderr } = await arcade(args, scratch({ "list.json": "[]", "m.txt": CORRIDOR }));
  expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining(words) });
});
