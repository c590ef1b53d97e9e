import { copyFileSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { BOTS_VERSION } from "@tick-arcade/bots";
import { expect, test } from "vitest";
import { loadMeasurement } from "../src/measure/shards.ts";
import { arcade, json, scratch, writeFiles } from "./support/arcade.ts";
import { AMBUSH, CORRIDOR, peachLevel, STROLL } from "./support/levels.ts";

const read = (folder, name) => readFileSync(join(folder, name), "utf8");

test("each level gets its share lost, its time to win, and where and how the bot died", async () => {
  const folder = scratch({ "p/level01.txt": `Easy\n${STROLL}`, "p/level02.txt": AMBUSH });
  const { code, stdout } = await arcade("measure peach --levels p --tries 3 --out a.json", folder);
  expect(code).toBe(0);
  expect(stdout).toMatch(/level01.txt \(Easy\) +0% +0% to 70.8% +0\.\d s +none/);
  expect(stdout).toMatch(
    /level02.txt +100% +29.2% to 100% +- +one player cannot win it \(the flag .*\); 3 by goomba \(\d at row 31, column \d/,
  );
  expect(stdout).toContain("a bot's, not people's");
  expect(JSON.parse(read(folder, "a.json"))).toMatchObject({
    version: 2,
    bot: "human",
    botVersion: BOTS_VERSION,
    levels: [{ proof: "beatable" }, { proof: "impossible" }],
  });
});

test("the file is the same for any threads, and its shards read as one, each exactly once", {
  tags: "full",
}, async () => {
  const folder = scratch({ "p/a.txt": peachLevel("@  G F"), "p/b.txt": peachLevel("G @   G F") });
  const measure = (more) =>
    json(`measure peach --levels p --bot random --tries 13 --max-ticks 200 ${more}`, folder);
  const { levels } = await measure("--jobs 1 --out one.json");
  expect(levels[0].lost).toBeGreaterThan(0);
  await measure("--jobs 2 --out two.json");
  expect(read(folder, "two.json")).toBe(read(folder, "one.json"));

  await measure("--jobs 1 --shard 1/2 --out s/first/m.json");
  await measure("--jobs 1 --shard 2/2 --out s/0.json");
  const load = (path) => loadMeasurement(join(folder, path));
  expect(load("s")).toEqual(load("one.json"));
  expect(() => load("s/0.json")).toThrow("shard 1 of 2 is missing");
  copyFileSync(join(folder, "s/0.json"), join(folder, "s/again.json"));
  expect(() => load("s")).toThrow(/shard 2 of 2 is there twice, in .*0.json and .*again.json/);
  writeFiles(folder, { "s/again.json": read(folder, "s/0.json").replace('"seed":1', '"seed":2') });
  expect(() => load("s")).toThrow("they differ in seed");
  for (const name of ["s/0.json", "s/again.json"]) rmSync(join(folder, name));
  expect(() => load("s")).toThrow("shard 2 of 2 is missing");
});

test("a game with no end is measured by survival and score, under its shipped file's name", async () => {
  const { levels } = await json("measure stars --bot idle --tries 3 --jobs 1 --out a.json", scratch());
  expect(levels).toMatchObject([{ level: "difficulty.json", proof: null, timeToWin: null, lost: 1 }]);
  expect(levels[0].survival.mean).toBeGreaterThan(4);
  expect(levels[0].score.interval).toHaveLength(2);
});

test("a try that runs out of a maze's time is lost to that", async () => {
  const folder = scratch({ "m.txt": CORRIDOR.replace("3 6 0", "3 6 1") });
  const { levels } = await json("measure pacmen --levels m.txt --bot idle --tries 1 --out a.json", folder);
  expect(levels).toMatchObject([{ lost: 1, proof: "beatable", deaths: [{ cause: "time-up", count: 1 }] }]);
});

test("a try that ends in an error leaves no file", async () => {
  const bot = 'export default ({ options }) => () => { if (options.seed === 2) throw new Error("no"); };';
  const folder = scratch({ "m.txt": CORRIDOR, "bot.mjs": bot });
  const args = "measure pacmen --levels m.txt --bot bot.mjs --tries 2 --max-ticks 5 --jobs 1 --out a.json";
  const { code, stderr } = await arcade(args, folder);
  expect({ code, exists: existsSync(join(folder, "a.json")) }).toEqual({ code: 1, exists: false });
  expect(stderr).toContain("m.txt, seed 2, failed at tick 0: no");
});

const SAMPLE = readFileSync(new URL("samples/measurement-1.json", import.meta.url), "utf8");

test("a file of version 1 reads, also after an editor has saved it another way", () => {
  const resaved = Buffer.from(`\uFEFF${JSON.stringify(JSON.parse(SAMPLE), null, 2)}`, "utf16le");
  const folder = scratch({ a: SAMPLE, b: resaved });
  const measurement = loadMeasurement(join(folder, "a"));
  expect(measurement).toMatchObject({ game: "peach", tries: 6, levels: [{ name: "a.txt" }] });
  expect(new Set(measurement.levels[0].tries.map(([outcome]) => outcome))).toEqual(
    new Set(["won", "died", "stopped"]),
  );
  expect(loadMeasurement(join(folder, "b"))).toEqual(measurement);
});

test.each([
  ["as a measurement", SAMPLE.slice(0, 500)],
  ["is not a measurement", "{}"],
  ["newer release", SAMPLE.replace('"version":1', '"version":3')],
  ['"levels.0.tries.', SAMPLE.replace('"won"', '"drawn"')],
  ["has 6 tries; expected 7", SAMPLE.replace('"tries":6', '"tries":7')],
])("an unusable file is refused with its cause: %s", (words, text) => {
  expect(() => loadMeasurement(join(scratch({ a: text }), "a"))).toThrow(words);
});
