import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createProgram } from "../src/program.ts";
import { arcade, json, ROOT, run, scratch } from "./support/arcade.ts";
import { peachLevel, RESCUE, STROLL } from "./support/levels.ts";

const read = (page) => readFileSync(join(ROOT, page), "utf8");
const exampleIn = (page) => /```js\n(.*?)```/s.exec(read(page))[1];
const MANUAL = "docs/ci.md";
const MEASURING = "docs/ci.md";

test("the manual's bot hops over a block to the flag", async () => {
  const folder = scratch({ "my-bot.mjs": exampleIn(MANUAL), "a.txt": peachLevel("@  #              F") });
  expect((await json("sim peach --bot ./my-bot.mjs --levels a.txt --games 1", folder)).summary.won).toBe(1);
});

test("the manual's workflow passes on a sound campaign", { tags: "full" }, async () => {
  const folder = scratch({ "levels/level01.txt": STROLL, "levels/level02.txt": RESCUE });
  await json("check levels --record replays", folder);
  const commands = [...read(MANUAL).matchAll(/run: npx arcade (.*)/g)];
  expect(commands).toHaveLength(3);
  for (const [, command] of commands) {
    const { code, stderr } = await arcade(command.replace(/\$\{\{.*?\}\}/, "2"), folder);
    expect(code, stderr).toBe(0);
  }
});

test.each([
  ...["rules", "sim", "check", "replay", "serve"].map((command) => [MANUAL, command]),
  ...["measure", "compare", "diff"].map((command) => [MEASURING, command]),
])("%s names every option of %s", (page, command) => {
  const sectionOf = (text, name) => text.split(`## \`arcade ${name}\``)[1].split("\n## ")[0];
  const { options } = createProgram().commands.find((each) => each.name() === command);
  const described = (long) =>
    sectionOf(...(/^--rule/.test(long) ? [read(MANUAL), "rules"] : [read(page), command]));
  expect(options.length).toBeGreaterThan(1);
  expect(options.map(({ long }) => long).filter((long) => !described(long).includes(long))).toEqual([]);
});

test.each([
  ["core", /tick: \d+/],
  ["bots", /^beatable\nlevel-complete\n$/],
])("the example in the README of %s runs", async (name, output) => {
  const args = ["--input-type=module", "--eval", exampleIn(`packages/${name}/README.md`)];
  expect((await run(process.execPath, args, { cwd: join(ROOT, "apps/cli") })).stdout).toMatch(output);
});
