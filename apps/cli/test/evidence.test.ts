import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { BOTS_VERSION } from "@tick-arcade/bots";
import { expect, test } from "vitest";
import { compareMeasurements } from "../src/compare/comparison.ts";
import { markdownReport } from "../src/compare/markdown.ts";
import { noteOf } from "../src/compare/words.ts";
import { identifyBot } from "../src/measure/bot-identity.ts";
import { encodeMeasurement } from "../src/measure/encoding.ts";
import { loadMeasurement } from "../src/measure/shards.ts";
import { arcade, json, ROOT, scratch, writeFiles } from "./support/arcade.ts";
import { CORRIDOR, peachLevel } from "./support/levels.ts";

const MAZES = loadMeasurement(join(import.meta.dirname, "samples/measurement-1-mazes.json"));
const [OPEN, WALLED] = MAZES.levels;
const UNKNOWN = { ...WALLED, proof: "unknown", reason: "the search ran out of budget" };

const side = (...levels) => ({ ...MAZES, levels });
const compared = (before, after) => compareMeasurements(side(...before), side(...after), 0);

/** The exit code of a comparison, and its five reports. */
async function reportsOf(before, after) {
  const folder = scratch({ a: encodeMeasurement(before), b: encodeMeasurement(after) });
  const { code, stdout } = await arcade("compare a b --markdown r.md --junit r.xml --html r.html", folder);
  const files = ["r.md", "r.xml", "r.html"].map((name) => readFileSync(join(folder, name), "utf8"));
  const data = await arcade("compare a b --json", folder);
  return { code, junit: files[1], reports: [stdout, data.stdout, ...files] };
}

test("two shipped levels that swap their names are both identical, and said to have moved", {
  tags: "full",
}, async () => {
  const folder = scratch();
  for (const [from, to] of [
    ["01", "a/level01"],
    ["06", "a/level06"],
    ["06", "b/level01"],
    ["01", "b/level06"],
  ])
    cpSync(join(ROOT, `levels/peach/level${from}.txt`), join(folder, `${to}.txt`));
  for (const name of "ab")
    await json(`measure peach --levels ${name} --tries 2 --jobs 1 --out ${name}.json`, folder);
  expect((await json("compare a.json b.json", folder)).levels).toMatchObject([
    { level: "level01.txt", verdict: "identical", movedFrom: "level06.txt", note: "moved from level06.txt" },
    { level: "level06.txt", verdict: "identical", movedFrom: "level01.txt" },
  ]);
});

// A level is written as its name, its text and its title.
test.each([
  ["an inserted level", "1a 2b", "1x 2a 3b", ["added", "1", "2"]],
  ["a removed level", "1a 2b 3c", "1a 2c", ["1", "3", "removed"]],
  ["an edited level that moved, by its title", "1aA 2bB", "1xX 2aA 3yB", ["added", "1", "2"]],
  ["text before title", "1aA 2bB", "1bA 2aB", ["2", "1"]],
  ["an edited level with no title, by its name", "1a 2b", "2y 3x", ["2", "added", "removed"]],
  ["twins in text", "1a 2a", "2a", ["2", "removed"]],
  ["twins in title", "1aA 2bA", "2yA 1xA", ["2", "1"]],
])("levels are matched by text, then title, then name: %s", (_, before, after, expected) => {
  const levelsOf = (all) =>
    all.split(" ").map(([name, text, title = ""]) => ({ ...OPEN, name, text, title }));
  const { levels } = compared(levelsOf(before), levelsOf(after));
  expect(levels.map((each) => (each.before && each.after ? each.before.level : each.verdict))).toEqual(
    expected,
  );
});

test("sides with no level in common fail, and every report says why, and that it is for one player", async () => {
  const other = { ...OPEN, name: "other.txt", text: OPEN.text.replace("a **", "a* *") };
  const { code, junit, reports } = await reportsOf(side(OPEN), side(other));
  expect(code).toBe(1);
  expect(junit).toContain('failures="1"');
  for (const report of reports) {
    expect(report).toContain("No level was compared");
    expect(report).toContain("for one player");
    expect(report).not.toContain("Passed");
  }
});

test("an added level that nobody wins fails, and every report gives the prover's reason", async () => {
  const { code, junit, reports } = await reportsOf(side(OPEN), side(OPEN, UNKNOWN));
  expect(code).toBe(1);
  expect(junit).toContain('failures="1"');
  for (const report of reports) expect(report).toContain("no win was found (the search ran out of budget)");
});

test("a level that loses its known win fails, and is not called unbeatable without a proof", () => {
  const [level] = compared([{ ...WALLED, proof: "beatable" }], [UNKNOWN]).levels;
  expect(level).toMatchObject({ verdict: "unclear", failed: true, noWin: true, unbeatable: false });
  expect(noteOf(level)).toMatch(/^no win was found .*--budget/);
});

test("a level that never had a known win fails once it is edited", () => {
  expect(compared([UNKNOWN], [UNKNOWN]).failed).toBe(false);
  expect(compared([UNKNOWN], [{ ...UNKNOWN, text: "edited" }]).failed).toBe(true);
});

test("measure gives the prover its budget", async () => {
  const folder = scratch({ "a.txt": peachLevel("@  #   G    #   F") });
  const measure = async (budget) =>
    (
      await json(
        `measure peach --levels a.txt --bot idle --tries 1 --max-ticks 1 --budget ${budget} --out a.json`,
        folder,
      )
    ).levels[0];
  expect(await measure(0)).toMatchObject({
    proof: "unknown",
    reason: expect.stringContaining("was stopped"),
  });
  expect(await measure(60)).toMatchObject({ proof: "beatable", reason: null });
});

test("a file of version 1 was played by the first version of the bots, and no other is compared with it", () => {
  expect(MAZES).toMatchObject({
    botVersion: 1,
    botContent: null,
    levels: [{ reason: null }, { proof: "impossible" }],
  });
  expect(() => compareMeasurements(MAZES, { ...MAZES, botVersion: 2 }, 0)).toThrow(
    /different versions of the built-in bots.*1 before, and 2 after/,
  );
});

test("a file of version 2 reads whole, and compares with the same run in version 1", () => {
  const path = join(import.meta.dirname, "samples/measurement-2-mazes.json");
  const measurement = loadMeasurement(path);
  expect(JSON.parse(readFileSync(path, "utf8"))).toEqual(JSON.parse(encodeMeasurement(measurement)));
  expect(compareMeasurements(MAZES, measurement, 0).levels).toMatchObject([
    { verdict: "identical" },
    { verdict: "identical", after: { reason: "the cookie at row 2, column 5 is walled off" } },
  ]);
});

test("a file that has only the name of a user's bot is compared, and the report says what is not known", () => {
  const old = { ...MAZES, bot: "bot.js", botVersion: null };
  const report = markdownReport(compareMeasurements(old, { ...old, botContent: "ab" }, 0));
  expect(report).toContain("it is not known that the same bot played both sides");
});

test("a fixed limit is compared with the default one only where it made no difference", () => {
  const stoppedAt = (ticks) => ({
    ...side({ ...WALLED, tries: [["stopped", ticks, 0, 2, 2]] }),
    maxTicks: null,
  });
  expect(compareMeasurements(MAZES, stoppedAt(600), 0).failed).toBe(false);
  expect(() => compareMeasurements(MAZES, stoppedAt(601), 0)).toThrow("600 before, and the default after");
});

test("sides whose bot differs only in a file that it imports are refused, and a renamed bot is not", {
  tags: "full",
}, async () => {
  const bot = 'import { buttons } from "./lib/keys.mjs";\nexport default () => ({ buttons });\n';
  const folder = scratch({
    "m.txt": CORRIDOR,
    "bot.mjs": bot,
    "same.mjs": bot,
    "lib/keys.mjs": "export const buttons = 0;",
  });
  const measure = (name, out) =>
    json(`measure pacmen --levels m.txt --bot ${name} --tries 1 --max-ticks 5 --out ${out}`, folder);
  await measure("bot.mjs", "a");
  await measure("same.mjs", "b");
  await json("compare a b", folder);
  writeFiles(folder, { "lib/keys.mjs": "export const buttons = 1;" });
  await measure("bot.mjs", "c");
  expect(await arcade("compare a c", folder)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("bots whose code differs"),
  });
});

test("a bot's content is every local file that it reaches but the game, wherever it lies and however lines end", () => {
  const files = {
    "bot.mjs": 'import "./mod.mjs";\nimport "@tick-arcade/bots";\nexport * from "./a.mjs";\n',
    "a.mjs":
      'import "./bot.mjs";\nimport w from "./w.json" with { type: "json" };\nawait import("./b.cjs");\n',
    "b.cjs": 'require("./c");',
    "c.js": "1",
    "w.json": "[1]",
    "mod.mjs": "1",
  };
  function identify(changes) {
    const folder = scratch({ ...files, ...changes });
    return identifyBot(join(folder, "bot.mjs"), join(folder, "mod.mjs"));
  }
  const usual = identify({});
  expect(usual.botVersion).toBe(BOTS_VERSION);
  expect(identify({ "mod.mjs": "2", "a.mjs": files["a.mjs"].replaceAll("\n", "\r\n") })).toEqual(usual);
  expect(identify({ "c.js": "2" })).not.toEqual(usual);
  expect(identify({ "w.json": "[2]" })).not.toEqual(usual);
});

test("a title pings nobody and links nothing on GitHub", () => {
  const level = { ...OPEN, title: "@octocat #12 GH-3 :tada: www.a.org" };
  expect(markdownReport(compared([level], [level]))).toContain(
    "@&#8203;octocat \\#&#8203;12 GH-&#8203;3 :&#8203;tada: www&#8203;.a.org",
  );
});

test("no report holds a mark that acts on a terminal or reorders text", async () => {
  const odd = "a\x1b[2J\u202Eb";
  const level = { ...UNKNOWN, name: odd, title: odd, reason: odd, text: odd };
  const measurement = { ...side(level), title: odd, mods: [odd] };
  for (const report of (await reportsOf(measurement, measurement)).reports)
    expect(["\x1b", "\u202E"].filter((mark) => report.includes(mark))).toEqual([]);
});

test("an added maze whose win depends on luck fails, though some tries won it", async () => {
  const maze =
    "7 11 0\n###########\n## ########\n##D########\n#a % D   *#\n##D########\n## ########\n###########";
  const folder = scratch({ "a/open.txt": CORRIDOR, "b/open.txt": CORRIDOR, "b/doors.txt": maze });
  const measure = "measure pacmen --rule doorOrder=random --bot expert --tries 12 --max-ticks 400 --jobs 1";
  await json(`${measure} --levels a --out a.json`, folder);
  const { levels } = await json(`${measure} --levels b --out b.json`, folder);
  expect(levels.find(({ level }) => level === "doors.txt").lost).toBeLessThan(1);
  const expected = [{ level: "doors.txt", dependsOnLuck: true }, { dependsOnLuck: false }];
  expect(levels).toMatchObject(expected);
  const unwon = await json(`${measure} --bot idle --tries 1 --levels b --out c.json`, folder);
  expect(unwon.levels).toMatchObject(expected);
  const { code, stdout } = await arcade("compare a.json b.json", folder);
  expect([code, stdout]).toEqual([1, expect.stringContaining("leaves the win of 1 level to luck")]);
  expect(stdout).not.toMatch(/no win was found|no known win|--budget/);
});

test("luck is told by its mark, whatever the prover's words", () => {
  const noteFor = (level) => noteOf(compared([OPEN], [{ ...UNKNOWN, name: OPEN.name, ...level }]).levels[0]);
  expect(noteFor({ reason: "the dice decide", dependsOnLuck: true })).toBe("edited; the dice decide");
  expect(noteFor({ reason: "a win depends on luck" })).toContain("no win was found");
  expect(OPEN.dependsOnLuck).toBe(false);
});

test("a level that is converted to a map and edited is still the same level", () => {
  const was = { ...OPEN, title: "", name: "level01.txt" };
  const { levels } = compared([was], [{ ...was, name: "level01.tmx", text: WALLED.text }]);
  expect(levels).toMatchObject([{ level: "level01.tmx", movedFrom: "level01.txt", edited: true }]);
});
