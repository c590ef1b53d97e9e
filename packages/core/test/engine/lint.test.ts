import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const root = join(import.meta.dirname, "../../../..");
const core = "packages/core/src";
const use = (path) => `export { thing } from "${path}";`;
const value = (code) => `export const thing = ${code};`;

const forbidden = [
  [`${core}/engine/a.ts`, use("../components/body.ts")],
  [`${core}/components/b.ts`, use("../systems/lives.ts")],
  [`${core}/systems/c.ts`, use("../games/peach/tuning.ts")],
  [`${core}/games/peach/d.ts`, use("../stars/tuning.ts")],
  [`${core}/games/stars/e.ts`, use("@tick-arcade/bots")],
  [`${core}/games/orchard/u.ts`, use("../../systems/lives.ts")],
  [`${core}/runtime/f.ts`, use("node:fs")],
  [`${core}/games/pacmen/g.ts`, value("Math.random()")],
  [`${core}/systems/h.ts`, value("Math.sin(1)")],
  [`${core}/engine/i.ts`, value("Math.pow(2, 0.5)")],
  [`${core}/engine/j.ts`, value("2 ** 0.5")],
  [`${core}/replay/k.ts`, value("Date.now()")],
  [`${core}/games/peach/l.ts`, value("performance.now()")],
  ["packages/bots/src/m.ts", use("../../core/src/engine/world.ts")],
  ["apps/web/src/n.ts", use("../../../packages/core/src/index.ts")],
  ["apps/web/src/stage/o.ts", use("../screens/home.ts")],
  ["apps/web/src/games/peach/p.ts", 'export const thing = import("../fourth/index.ts");'],
  ["apps/cli/src/sim/q.ts", use("./r.ts")],
  ["apps/cli/src/sim/r.ts", 'export type { Thing } from "./q.ts";'],
  ["apps/web/src/screens/one/s.ts", use("../two/y.ts")],
  ["apps/web/src/screens/two/t.ts", use("../one/z.ts")],
];
const allowed = [
  [`${core}/games/orchard/x.ts`, use("../../engine.ts")],
  [`${core}/games/peach/y.ts`, use("../../systems/lives.ts")],
  [`${core}/systems/z.ts`, value("Math.floor(1.5)")],
];

test("the linter stops imports that point the wrong way or in a circle, and clocks, chance and trig in the core", () => {
  const folder = mkdtempSync(join(tmpdir(), "arcade-lint-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [file, source] of [...forbidden, ...allowed]) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), `${source}\n`);
  }
  for (const file of ["biome.json", ".gitignore", "packages/core/determinism.grit"])
    cpSync(join(root, file), join(folder, file));
  const biome = join(root, "node_modules/@biomejs/biome/bin/biome");
  const flags = ["--reporter=github", "--max-diagnostics=none", "--diagnostic-level=error"];
  const { stdout } = spawnSync(process.execPath, [biome, "lint", ...flags], {
    cwd: folder,
    encoding: "utf8",
  });
  const { stderr, status } = spawnSync(process.execPath, [join(root, ".ci/check-imports.mjs"), folder]);
  expect(status).toBe(1);
  const flagged = ([file]) => (stdout + stderr).replaceAll("\\", "/").includes(file);
  expect(forbidden.filter((entry) => !flagged(entry))).toEqual([]);
  expect(allowed.filter(flagged)).toEqual([]);
});
