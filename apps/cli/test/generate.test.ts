import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, watch } from "node:fs";
import { join } from "node:path";
import { generateLevel } from "@tick-arcade/bots";
import { folderOf, games } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { ARCADE, arcade, json, scratch, writeFiles } from "./support/arcade.ts";

const filesIn = (folder) =>
  Object.fromEntries(
    readdirSync(folder)
      .filter((name) => name.endsWith(".txt"))
      .map((name) => [name, readFileSync(join(folder, name), "utf8")]),
  );

test.each(["peach", "pacmen"])(
  "writes a campaign of %s that other commands read",
  { tags: "full" },
  async (name) => {
    const folder = scratch();
    const rows = await json(`generate ${name} --out new --count 2 --seed 7 --difficulty 1 --jobs 1`, folder);
    expect(rows.map(({ seed, difficulty }) => [seed, difficulty])).toEqual([
      [7, 1],
      [8, 1],
    ]);
    const levels = games[name].readCampaign(folderOf(filesIn(join(folder, "new"))));
    expect(levels).toHaveLength(2);
    expect(levels[0].text).toBe(generateLevel(games[name], { seed: 7, difficulty: 1 }).level.text);
    const verdicts = await json("check new --jobs 1", folder);
    expect(verdicts.map(({ verdict }) => verdict)).toEqual(["beatable", "beatable"]);
    expect((await arcade(["replay", ...rows.map(({ replay }) => replay)], folder)).code).toBe(0);
  },
);

test("rises in difficulty, follows the rules, and replaces only its own files", {
  tags: ["full"],
}, async () => {
  const folder = scratch({ "mine/level01.txt": "drawn by hand" });
  const rows = await json("generate peach --out new --count 5 --rule riseTicks=5", folder);
  expect(rows.map(({ difficulty }) => difficulty)).toEqual([1, 2, 3, 4, 5]);
  expect(JSON.parse(readFileSync(join(folder, rows[0].replay), "utf8")).rules.riseTicks).toBe(5);
  expect((await arcade("check new --jobs 1", folder)).stderr).toContain("playing by the rules in");
  const before = filesIn(join(folder, "new"));
  await json("generate peach --out new --count 5 --rule riseTicks=5 --jobs 1", folder);
  expect(filesIn(join(folder, "new"))).toEqual(before);

  for (const [args, message] of [
    ["peach --out new --count 4", "level05.txt would be no part of the new campaign"],
    ["peach --out new --count 5", "rules.json would be no part of the new campaign"],
    [
      "peach --out new --count 5 --rule riseTicks=6",
      "rules.json exists and is not a file of these same rules",
    ],
    ["peach --out mine", "level01.txt exists and is not a generated level"],
    ["stars --out none", "Catching Stars has no level generator"],
    ["peach --out none --difficulty 6", "from 1 to 5"],
    ["peach --out none --generator-version 2", "no version 2"],
    ["peach --out none --rule riseTick=5", "riseTicks"],
    ["peach", "--out"],
  ]) {
    const { code, stderr } = await arcade(`generate ${args}`, folder);
    expect([code, stderr.trim().split("\n").length], args).toEqual([2, 1]);
    expect(stderr).toContain(message);
  }
  expect(readdirSync(folder).sort()).toEqual(["mine", "new"]);
  expect(filesIn(join(folder, "new"))).toEqual(before);
  expect(filesIn(join(folder, "mine"))).toEqual({ "level01.txt": "drawn by hand" });
});

const MAZES = "generate pacmen --count 2 --difficulty 1 --jobs 1 --out";

test("a second run replaces what was generated, and refuses what has been edited since", {
  tags: "full",
}, async () => {
  const folder = scratch({ "new/notes.md": "mine" });
  await json(`${MAZES} new`, folder);
  const first = filesIn(join(folder, "new"));
  for (const [name, text] of [
    ["Board2.txt", first["Board2.txt"].replace("*", " ")],
    ["Board1.txt", `My ${first["Board1.txt"]}`],
    ["Playlist.txt", "2\nBoard1.txt\nBoard1.txt\n"],
  ]) {
    writeFiles(join(folder, "new"), { ...first, [name]: text });
    const { code, stderr } = await arcade(`${MAZES} new`, folder);
    expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining(join("new", name)) });
    expect(filesIn(join(folder, "new"))).toEqual({ ...first, [name]: text });
  }
  for (const [name, text] of Object.entries(first))
    writeFiles(folder, { [`new/${name}`]: text.replaceAll("\n", "\r\n") });
  await json(`${MAZES} new --seed 2 --count 3`, folder);
  expect(filesIn(join(folder, "new"))["Board1.txt"]).toBe(first["Board2.txt"]);
  expect([readdirSync(folder), readFileSync(join(folder, "new/notes.md"), "utf8")]).toEqual([
    ["new"],
    "mine",
  ]);
});

test("a run that is killed as it writes leaves one whole campaign", { tags: "full" }, async () => {
  const folder = scratch();
  const args = `${MAZES} new --count 12`;
  await json(args, folder);
  const child = spawn(process.execPath, [ARCADE, ...`${args} --seed 101`.split(" ")], { cwd: folder });
  const watchers = [folder, join(folder, "new")].map((path) => watch(path, () => child.kill("SIGKILL")));
  await once(child, "exit");
  for (const watcher of watchers) watcher.close();
  const seeds = Object.values(filesIn(join(folder, "new"))).flatMap(
    (text) => /seed (\d+)/.exec(text)?.[1] ?? [],
  );
  expect(seeds).toHaveLength(12);
  expect(new Set(seeds.map((seed) => seed > 100)).size).toBe(1);
});

test("a run in the working folder that is killed at its first change leaves the new campaign", async () => {
  const folder = scratch();
  const args = "generate pacmen --count 3 --difficulty 1 --jobs 1 --out .".split(" ");
  const child = spawn(process.execPath, [ARCADE, ...args], { cwd: folder });
  const watcher = watch(folder, (_, name) => name.endsWith(".txt") && child.kill("SIGKILL"));
  await once(child, "exit");
  watcher.close();
  const verdicts = await json("check . --campaign --jobs 1", folder);
  expect(verdicts.map(({ verdict }) => verdict)).toEqual(Array(3).fill("beatable"));
  expect(readdirSync(folder).filter((name) => name.startsWith("."))).toEqual([]);
});
