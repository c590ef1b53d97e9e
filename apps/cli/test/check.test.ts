import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stars } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { ARCADE, arcade, json, run, scratch } from "./support/arcade.ts";
import { CAGED, CORRIDOR, RESCUE, STROLL, WALLED } from "./support/levels.ts";

const verdicts = (rows) => rows.map(({ file, game, verdict }) => `${file} ${game} ${verdict}`);

test("nested folders give one row for each distinct level file, its game told from the file", async () => {
  const folder = scratch({
    "all/maze/Playlist.txt": "3\nb.txt\nB.TXT\nsub/c.txt\n",
    "all/maze/b.txt": CORRIDOR,
    "all/maze/sub/c.txt": CORRIDOR,
    "all/maze/unlisted.txt": CORRIDOR,
    "all/hard.json": stars.campaign()[0].text,
    "all/stroll.txt": Buffer.from(`\uFEFF${STROLL}`, "utf16le"),
    "all/notes.txt": "2024\n### Ideas\nMore goombas.\n",
    "all/package.json": "{}",
    "all/.hidden/a.txt": CAGED,
  });
  symlinkSync(join(folder, "all"), join(folder, "all/maze/loop"), "junction");
  const { code, stdout, stderr } = await arcade(
    "check all ./all/stroll.txt all/maze/Playlist.txt --json",
    folder,
  );
  expect(verdicts(JSON.parse(stdout))).toEqual([
    "all/hard.json stars valid",
    "all/stroll.txt peach beatable",
    "all/maze/b.txt pacmen beatable",
    "all/maze/sub/c.txt pacmen beatable",
    "all/maze/unlisted.txt pacmen beatable",
  ]);
  expect({ code, stderr }).toEqual({
    code: 0,
    stderr: "arcade: skipped all/notes.txt, which looks like no level\n",
  });
});

test.each([
  ["peach", CAGED, 30, 7],
  ["pacmen", WALLED, 3, 5],
])("an impossible level of %s has its places as they are on disk", async (game, text, line, column) => {
  const folder = scratch({
    "clean.txt": text,
    "titled.txt": `\nMy level\n\n${text}`.replaceAll("\n", "\r\n"),
  });
  const rows = await json("check clean.txt titled.txt", folder, 1);
  for (const [index, at] of [line, line + 3].entries()) {
    expect(rows[index]).toMatchObject({ game, verdict: "impossible", problems: [{ line: at, column }] });
    expect(rows[index].reason).toContain(`line ${at}, column ${column}`);
  }
});

test("an invalid level gets every problem, as file:line:column", async () => {
  const folder = scratch({ "d/level01.txt": STROLL.replace("@  ", "@?\t"), "d/level02.txt": "" });
  const { code, stdout } = await arcade("check d", folder);
  expect(code).toBe(1);
  expect(stdout).toMatch(/d\/level01.txt:31:3: unknown character "\?".*\n.*d\/level01.txt:31:4: a tab/);
  expect(stdout).toContain("d/level02.txt:1:1: the file is empty");
  expect(stdout).toContain("2 files: 2 invalid");
});

test("a difficulty table that is no longer JSON is not passed over", async () => {
  const folder = scratch({ "hard.json": `// harder\n${stars.campaign()[0].text}` });
  expect(await json("check .", folder, 1)).toMatchObject([
    { game: "stars", problems: [{ line: 1, column: 1 }] },
  ]);
});

test("a faulty playlist is invalid, and the levels that it does name are still checked", async () => {
  const folder = scratch({
    "m/list.txt": "3\ngone.txt\na.txt\n../out.txt\n",
    "m/a.txt": CORRIDOR,
    "out.txt": CORRIDOR,
  });
  const rows = await json("check m/list.txt", folder, 1);
  expect(verdicts(rows)).toEqual(["m/list.txt pacmen invalid", "m/a.txt pacmen beatable"]);
  expect(rows[0].problems.map(({ line }) => line)).toEqual([2, 4]);
});

test("a folder of numbered levels must play as a campaign, unless --loose is given", async () => {
  const folder = scratch({
    "early/level01.txt": RESCUE,
    "early/level02.txt": RESCUE,
    "gap/level01.txt": STROLL,
    "gap/level03.txt": RESCUE,
    "loose/cave.txt": STROLL,
  });
  const faults = (rows, key) =>
    rows.flatMap((row) => row[key] ?? []).map(({ file, line }) => `${file}:${line}`);
  const expected = ["early/level01.txt:31", "gap/level03.txt:1"];
  expect(faults(await json("check .", folder, 1), "problems")).toEqual(expected);
  expect(faults(await json("check . --loose", folder), "warnings")).toEqual(expected);
  expect((await arcade("check . --loose --campaign", folder)).code).toBe(2);
  expect(faults(await json("check . --campaign", folder, 1), "problems")).toEqual([
    ...expected,
    "loose/cave.txt:1",
  ]);
  expect((await arcade("check gap --loose", folder)).stdout).toMatch(/level03.txt:1:1: warning: .*gap/);
});

test("winning replays are kept under names that do not clash, from the seed and rules given", async () => {
  const folder = scratch({ "a/x/one.txt": STROLL, "b/x/one.txt": RESCUE, "b/two.txt": CORRIDOR });
  const rows = await json("check a b --record wins --seed 9 --rule enemyFacing=left", folder);
  expect(rows.map(({ replay }) => replay)).toEqual(
    ["x-one", "two", "x-one-2"].map((name) => `wins/${name}.replay.json`),
  );
  const won = { ok: true, seed: 9, result: { phase: "won" } };
  expect(await json("replay wins", folder)).toMatchObject([won, won, won]);
  expect(JSON.parse(readFileSync(join(folder, rows[0].replay))).rules.enemyFacing).toBe("left");
});

test("a level is unknown when its budget runs out", async () => {
  const folder = scratch({ "a.txt": STROLL });
  expect(await json("check a.txt --budget 0", folder, 1)).toMatchObject([{ verdict: "unknown" }]);
  expect(await json("check a.txt --budget 100", folder)).toMatchObject([{ verdict: "beatable" }]);
});

test("a file of no game is invalid, and --game says what is wrong with it", async () => {
  const folder = scratch({ "a.txt": "hello\n" });
  expect(await json("check a.txt", folder, 1)).toMatchObject([{ game: null, verdict: "invalid" }]);
  expect((await json("check a.txt --game pacmen", folder, 1))[0].problems[0].message).toContain(
    "expected a header",
  );
});

test("a file's name stays text on a terminal and in JUnit XML", async () => {
  const name = '<b x="&">\x1b[2J.txt';
  const folder = scratch({ [name]: CAGED, "ok.txt": STROLL });
  const { stdout } = await arcade("check . --junit out/report.xml", folder);
  const xml = readFileSync(join(folder, "out/report.xml"), "utf8");
  expect(stdout + xml).not.toContain("\x1b");
  expect(xml).toContain('tests="2" failures="1"');
  expect(xml).toMatch(
    /name="&#60;b x=&#34;&#38;&#34;&#62;\\u\{1b\}\[2J.txt"[^>]*>\s*<failure type="impossible"/,
  );
  expect((await json("check .", folder, 1))[0].file).toBe(name);
});

const X_MAZE = "3 6 0\nXXXXXX\nXa...X\nXXXXXX\n";

test.each([
  ["a maze drawn with other characters", (at) => writeFileSync(at("b.txt"), X_MAZE), "some other game"],
  ["a level of another game", (at) => writeFileSync(at("b.txt"), STROLL), "a level of peach, not of pacmen"],
  ["a link that leads nowhere", (at) => symlinkSync(at("gone"), at("b.txt")), "cannot read"],
  ...(process.platform === "linux"
    ? [
        [
          "a name that is not UTF-8",
          (at) => writeFileSync(Buffer.from(at("\xe9.txt"), "latin1"), CORRIDOR),
          "cannot read",
        ],
      ]
    : []),
])("--campaign fails a folder with %s, which the game refuses", async (_, spoil, words) => {
  const folder = scratch({ "m/a.txt": CORRIDOR, "m/c.txt": CORRIDOR });
  spoil((name) => join(folder, "m", name));
  expect((await arcade("sim pacmen --levels m --games 1", folder)).code).toBe(2);
  const failed = (await json("check m --campaign", folder, 1)).filter(
    ({ verdict }) => verdict !== "beatable",
  );
  expect(failed).toMatchObject([
    { verdict: "invalid", problems: [{ message: expect.stringContaining(words) }] },
  ]);
});

test("among loose levels, a skipped file that the game would refuse is warned of", async () => {
  const { code, stderr } = await arcade("check .", scratch({ "a.txt": CORRIDOR, "b.txt": X_MAZE }));
  expect(code).toBe(0);
  expect(stderr).toMatch(/skipped b.txt.*would refuse its folder/);
});

test("a file of some other game is called that, and is not told how to become one of ours", async () => {
  const files = {
    "x.txt": X_MAZE,
    "crates.txt": "#######\n#@ $ .#\n#######\n",
    "map.json": '{ "tiles": [] }',
  };
  for (const { game, problems } of await json(["check", ...Object.keys(files)], scratch(files), 1)) {
    expect({ game, problems }).toMatchObject({
      game: null,
      problems: [{ message: expect.stringContaining("some other game") }],
    });
    expect(problems[0].message).not.toContain("expected");
  }
});

test("a crash in a proof is an error, with its stack on request, and the other files are still judged", async () => {
  const folder = scratch({
    "a.txt": STROLL,
    "b.txt": RESCUE,
    "game.mjs": `import { peach } from "@tick-arcade/core";
      export default { ...peach, create: function shatter(options) {
        if (options.levels?.length === 1 && options.levels[0].text.includes("M")) throw new Error("boom");
        return peach.create(options);
      } };`,
  });
  const args = [ARCADE, ..."check a.txt b.txt --game game.mjs --json --junit out.xml".split(" ")];
  const env = { ...process.env, ARCADE_DEBUG: "1" };
  const { code, stdout, stderr } = await run(process.execPath, args, { cwd: folder, env });
  expect(code).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject([
    { verdict: "beatable" },
    { verdict: "error", reason: expect.stringContaining("boom") },
  ]);
  expect(stderr).toMatch(/at .*shatter .*game.mjs:3/);
  const xml = readFileSync(join(folder, "out.xml"), "utf8");
  expect(xml).toContain('failures="0" errors="1"');
  expect(xml.match(/<test(suites?|case) [^>]* time="\d+\.\d{3}"/g)).toHaveLength(4);
});

test("a measurement and a file of rules are called that, and not told how to become levels", async () => {
  const folder = scratch({
    "before.json": '{ "format": "tick-arcade-measurement", "rules": {}, "levels": [{}] }',
    "rules.json": '{ "version": 1, "game": "peach", "rules": { "lives": 5 } }',
  });
  expect(await json("check before.json rules.json", folder, 1)).toMatchObject([
    { problems: [{ message: "this is a measurement, not a level" }] },
    { problems: [{ message: "this is a file of rules, not a level" }] },
  ]);
});

test("a mod that writes to stdout and then exits gets the verdict error, in JSON that can be read", async () => {
  const mod = `import { pacmen } from "@tick-arcade/core";
    import { extendGame } from "@tick-arcade/core/engine";
    const run = () => { process.stdout.write("bye"); process.exit(0); };
    export default extendGame(pacmen, { name: "quits", systems: [{ name: "quit", after: "roam", run }] });`;
  const folder = scratch({ "m.txt": CORRIDOR, "quits.mjs": mod });
  expect(await json("check m.txt --game quits.mjs", folder, 1)).toMatchObject([
    { verdict: "error", reason: expect.stringContaining("process.exit(0) was called (quits.mjs:3)") },
  ]);
});

test.each([
  [{ "level1.txt": STROLL, "level2.txt": RESCUE }, "no level01.txt"],
  [{ "Board1.txt": CORRIDOR, "extra.txt": X_MAZE }, "some other game"],
  [{ "Playlist.txt": "a.txt\nb.txt\n", "a.txt": CORRIDOR, "b.txt": STROLL }, "a level of peach"],
])("a campaign that the game refuses fails with no option: %#", async (files, words) => {
  const { code, stdout } = await arcade("check . --jobs 1", scratch(files));
  expect({ code, stdout }).toEqual({ code: 1, stdout: expect.stringContaining(words) });
});

test("a maze that is won only if its key opens the right door does not pass", async () => {
  const folder = scratch({
    "m.txt":
      "7 11 0\n###########\n## ########\n##D########\n#a % D   *#\n##D########\n## ########\n###########\n",
  });
  expect(await json("check m.txt --rule doorOrder=random", folder, 1)).toMatchObject([
    { verdict: "unknown", reason: expect.stringContaining("depends on luck") },
  ]);
});

test("every form of a verdict says that it is for one player", async () => {
  const folder = scratch({ "a.txt": CORRIDOR, "b.txt": WALLED });
  const { stdout } = await arcade("check . --jobs 1 --junit out.xml", folder);
  expect(stdout).toMatch(/a.txt +won in \d+ ticks by one player\nimpossible +b.txt +for one player/);
  expect(readFileSync(join(folder, "out.xml"), "utf8")).toContain("impossible for one player");
  expect(await json("check . --jobs 1", folder, 1)).toMatchObject([{ players: 1 }, { players: 1 }]);
});
