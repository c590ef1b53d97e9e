// What was written against the first release still works. The samples are its programs, and what it gave for them.
import { cpSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import * as bots from "@tick-arcade/bots";
import * as core from "@tick-arcade/core";
import * as engine from "@tick-arcade/core/engine";
import { expect, test } from "vitest";
import { arcade, json, ROOT, run, scratch } from "../../../apps/cli/test/support/arcade.ts";
import { objectsOf } from "./objects.mjs";

const SAMPLES = join(import.meta.dirname, "samples/release-1");
const released = JSON.parse(readFileSync(join(SAMPLES, "surface.json"), "utf8"));
const entries = { "@tick-arcade/core": core, "@tick-arcade/core/engine": engine, "@tick-arcade/bots": bots };
const full = { tags: ["full"] };

/** A project that holds the release's programs, with today's packages installed. */
function project(files = {}) {
  const folder = scratch({ "package.json": '{ "type": "module" }', ...files });
  cpSync(SAMPLES, folder, { recursive: true });
  cpSync(join(SAMPLES, "running.ts"), join(folder, "running.js"));
  symlinkSync(join(ROOT, "docs/examples/node_modules"), join(folder, "node_modules"), "junction");
  return folder;
}

test.each(Object.entries(entries))("%s has every value that it had", (name, entry) => {
  const sorts = Object.fromEntries(Object.entries(entry).map(([key, value]) => [key, typeof value]));
  expect(sorts).toMatchObject(released.values[name]);
});

test("every object has the members that it had", () => {
  const objects = objectsOf(core, engine, bots);
  const lost = Object.entries(released.members).flatMap(([name, members]) =>
    members.split(" ").flatMap((member) => (member in objects[name] ? [] : `${name}.${member}`)),
  );
  expect(lost).toEqual([]);
});

test.each(Object.entries(released.options))(
  "arcade %s has every option that it had",
  async (command, options) => {
    const today = (await arcade([command, "--help"])).stdout.match(/(?<=^ {2}(-\w, )?)--[\w-]+/gm);
    expect(today).toEqual(expect.arrayContaining(options.split(" ")));
  },
);

test("every type is there, and the programs pass the type checker", full, async () => {
  const imports = Object.entries(released.types).map(
    ([name, types]) => `import type { ${types.replaceAll(" ", ", ")} } from "${name}";`,
  );
  const compilerOptions = {
    strict: true,
    noImplicitAny: false,
    checkJs: true,
    noEmit: true,
    module: "nodenext",
    types: [],
  };
  const files = ["types.ts", "running.ts", "firefly.js", "learn.js", "coins.js", "canvas/main.js"];
  const folder = project({
    "types.ts": imports.join("\n"),
    "tsconfig.json": JSON.stringify({ compilerOptions, files }),
  });
  const result = await run(process.execPath, [join(ROOT, "node_modules/typescript/bin/tsc")], {
    cwd: folder,
  });
  expect(result).toMatchObject({ code: 0, stdout: "" });
});

test.each(Object.entries(released.output))("%s prints what it did", full, async (name, stdout) => {
  const today = await run(process.execPath, [name], { cwd: project() });
  // A record that it prints may have gained fields.
  const linesOf = (text) => text.split(/,?\n/);
  expect([today.code, linesOf(today.stdout)]).toEqual([0, expect.arrayContaining(linesOf(stdout))]);
});

test.each(Object.entries(released.sims))("arcade %s plays as it did", full, async (command, games) => {
  expect((await json(`${command} --jobs 1`, project())).games).toMatchObject(games);
});

test("its learner still learns", full, async () => {
  const { stdout } = await run(process.execPath, ["learn.js"], { cwd: project() });
  const [before, after] = stdout.match(/\d+$/gm).map(Number);
  expect(after).toBeGreaterThan(2 * before);
});
