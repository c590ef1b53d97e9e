import { readFileSync } from "node:fs";
import { pacmen, peach, readRules, writeRules } from "@tick-arcade/core";
import { extendGame } from "@tick-arcade/core/engine";
import { expect, test } from "vitest";

const sample = readFileSync(new URL("./samples/rules-v1.json", import.meta.url), "utf8");
const rules = { lives: 5, playerSpeed: 3.5 };

test("a rules file of version 1 is written and read, and so is a plain object", () => {
  expect(writeRules(pacmen, rules)).toBe(sample);
  for (const text of [sample, `\uFEFF${sample.replaceAll("\n", "\r\n")}`, JSON.stringify(rules)])
    expect(readRules(pacmen, text)).toEqual(rules);
});

test.each([
  [peach, sample, /^r\.json:3:11: these rules are for "pacmen"/],
  [pacmen, sample.replace(": 1", ": 2"), /^r\.json:2:14: expected a rules file of version 1/],
  [pacmen, '{\n"livs": 5,\n"playerSpeed": -1 }', /^r\.json:2:9: .*lives.*\nr\.json:3:16: .*playerSpeed/],
  [pacmen, '{ "lives": null }', /^r\.json:1:12: the rule lives must be a whole number/],
  [pacmen, '{ "rules": {}, "lives": 5 }', /^r\.json:1:25: "lives" would have no effect here/],
  [pacmen, sample.replace("{", '{ "format": "tick-arcade-replay",'), /^r\.json:1:1: this is a replay, not a/],
  [
    pacmen,
    sample.replace("{", '{ "format": "tick-arcade-measurement",'),
    /^r\.json:1:1: this is a measurement/,
  ],
  [pacmen, JSON.stringify({ ...Array(9000).fill(1) }), /^r\.json:1:1: this names far more rules than[^\n]*$/],
  [pacmen, "[]", /^r\.json:1:1: expected rule values by name/],
])("a faulty rules file gets each problem with its place (%#)", (game, text, message) => {
  expect(() => readRules(game, text, "r.json")).toThrow(message);
});

test("a mod takes the rules that were written for its game", () => {
  expect(readRules(extendGame(pacmen, { name: "mine" }), writeRules(pacmen, rules))).toEqual(rules);
});
