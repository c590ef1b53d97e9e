import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createProgram } from "../src/program.ts";
import { arcade, json, ROOT, run, scratch } from "./support/arcade.ts";
import { peachLevel, RESCUE, STROLL } from "./support/levels.ts";

const read = (page) => readFileSync(join(ROOT, page), "utf8");
const exampleIn = (page) => /```js\n(.*?)```/s.exec(read(page))[1];
const MANUAL = "docs/ci.md";

test("the manual's bot hops over a block to the flag", async () => {
  const folder = scratch({ "my-bot.mjs": exampleIn(MANUAL), "a.txt": peachLevel("@  #              F") });
  expect((await json("sim peach --bot ./my-bot.mjs --levels a.txt --games 1", folder)).summary.won).toBe(1);
});

test("the manual's workflow passes on a sound campaign", { tags: "full" }, async () => {
  const folder = scratch({ "levels/level01.txt": STROLL, "levels/level02.txt": RESCUE });
  await json("check levels --record replays", folder);
  const [workflow] = /name: Levels\n.*?```/s.exec(read(MANUAL));
  const commands = [...workflow.matchAll(/run: npx arcade (.*)/g)];
  expect(commands).toHaveLength(3);
  for (const [, command] of commands) {
    const { code, stderr } = await arcade(command, folder);
    expect(code, stderr).toBe(0);
  }
});

test("the manual shows every command, and only with options that it has", () => {
  const pages = readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md"));
  const manual = pages.map((name) => read(`docs/${name}`)).join("\n");
  for (const command of createProgram().commands) {
    const uses = manual.match(new RegExp(`arcade ${command.name()} [^\`\n]*`, "g")) ?? [];
    const shown = uses.join(" ").match(/--[\w-]+/g) ?? [];
    expect(uses, command.name()).not.toEqual([]);
    expect(command.options.map(({ long }) => long)).toEqual(expect.arrayContaining(shown));
  }
});

test.each([
  ["core", /tick: \d+/],
  ["bots", /^beatable\nlevel-complete\n$/],
  ["net", /^120,120\n$/],
])("the example in the README of %s runs", async (name, output) => {
  const args = ["--input-type=module", "--eval", exampleIn(`packages/${name}/README.md`)];
  expect((await run(process.execPath, args, { cwd: join(ROOT, "apps/cli") })).stdout).toMatch(output);
});
