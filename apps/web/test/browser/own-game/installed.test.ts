// @module-tag full
import { cpSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ROOT, run, writeFiles } from "../../../../cli/test/support/arcade.ts";
import { button, hold, resume, start, storedData, wait } from "../arcade/player.ts";
import { downloadBy, LAPTOP, storedGrid } from "../editor/author.ts";
import { drag, verdictIs } from "../editor/board.ts";
import { openPage } from "../harness.ts";
import { openOwnGame } from "./serve.ts";
import { CRABS } from "./tutorial.ts";

const folder = mkdtempSync(join(tmpdir(), "arcade-own-"));
const program = join(folder, "node_modules/.bin/arcade");

async function must(cwd, ...command) {
  const { code, stdout, stderr } = await run(command[0], command.slice(1), { cwd });
  expect(code, `${command.join(" ")}\n${stdout}${stderr}`).toBe(0);
}

beforeAll(async () => {
  await must(ROOT, "npm", "pack", "--ignore-scripts", "--pack-destination", folder);
  const [tarball] = readdirSync(folder);
  writeFiles(folder, { "package.json": '{ "type": "module" }', "crab.js": CRABS.at(-1) });
  await must(folder, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", `./${tarball}`);
  for (const name of ["firefly.js", "hopper.js", "freeze.js", "quarry.js"])
    cpSync(join(ROOT, "docs/examples", name), join(folder, name));
}, 300_000);

afterAll(() => rmSync(folder, { recursive: true, force: true }));

test.each([
  ["firefly.js", "firefly"],
  ["hopper.js", "peach+hoppers"],
  ["freeze.js", "pacmen+freeze"],
  ["crab.js", "peach+crabs"],
  ["quarry.js", "quarry"],
])("from the installed package, %s is played, rewound, saved and replayed", async (module, id) => {
  const page = await openOwnGame(folder, `./${module}`, { program });
  page.on("dialog", (question) => question.accept());
  async function ticksAtPause() {
    await page.keyboard.press("KeyP");
    return JSON.parse((await storedData(page, `runs:${id}`))[0].replay).result.ticks;
  }
  await start(page);
  await hold(page, ["ArrowRight"], 0.5);
  const played = await ticksAtPause();
  expect(played).toBeGreaterThan(0);

  await page.reload();
  await wait(page, 0.01);
  await resume(page);
  await hold(page, ["KeyZ"], 0.125);
  const rewound = await ticksAtPause();
  expect(rewound).toBeGreaterThan(0);
  expect(rewound).toBeLessThan(played);

  await button(page, "Watch replay").click();
  await button(page, "Share").waitFor();
  await wait(page, 1);
  const { name, bytes } = await downloadBy(page, "Save replay");
  writeFiles(folder, { [name]: bytes });
  await must(folder, program, "replay", name, "--game", `./${module}`);
});

test("from the installed package, the hopper is drawn in the editor and proved", async () => {
  const page = await openOwnGame(folder, "./hopper.js", { program, ...LAPTOP });
  await page.evaluate(() => (location.hash = "#/editor"));
  await verdictIs(page, "beatable");
  for (const [tile, cell] of Object.entries({ Hopper: [30, 12], Mario: [30, 28] })) {
    await button(page, tile).click();
    await drag(page, [cell]);
  }
  expect((await storedGrid(page))[30]).toMatch(/^# {2}@ +H +M {2}#$/);
  await verdictIs(page, "beatable");
  await button(page, "Watch").click();
  const { name, bytes } = await downloadBy(page, "Save replay");
  expect(JSON.parse(`${bytes}`)).toMatchObject({
    levels: [expect.stringContaining(" H ")],
    result: { phase: "won" },
  });
  writeFiles(folder, { [name]: bytes });
  await must(folder, program, "replay", name, "--game", "./hopper.js");
});

test("from the installed package, compare draws a game of one's own in its report", async () => {
  await must(folder, program, ..."measure ./firefly.js --bot random --tries 2 --out a.json".split(" "));
  await must(folder, program, ..."compare a.json a.json --html r.html --game ./firefly.js".split(" "));
  const page = await openPage({ path: pathToFileURL(join(folder, "r.html")).href });
  await expect.poll(() => page.locator("canvas[data-drawn]").count()).toBeGreaterThan(1);
});

test("from the installed package, the editor opens on a level of Firefly, and proves it", async () => {
  const page = await openOwnGame(folder, "./firefly.js", { program, ...LAPTOP });
  await page.evaluate(() => (location.hash = "#/editor"));
  await verdictIs(page, "beatable");
  await button(page, "Lamp").click();
  const lamps = async () => (await storedGrid(page)).join("").split("o").length;
  const before = await lamps();
  const grid = await storedGrid(page);
  await drag(page, [[1, grid[1].indexOf(" ")]]);
  expect(await lamps()).toBe(before + 1);
  await verdictIs(page, "beatable");
});

test("from the installed package, a level of the tutorial's side-scroller is drawn, proved, and made a map", async () => {
  const page = await openOwnGame(folder, "./quarry.js", { program, ...LAPTOP });
  await page.evaluate(() => (location.hash = "#/editor"));
  await verdictIs(page, "beatable");
  await button(page, "Lantern").click();
  await drag(page, [[13, 12]]);
  expect((await storedGrid(page))[13]).toMatch(/^\.{3}@\.{8}L\.+C\.{3}$/);
  await verdictIs(page, "beatable");
  await button(page, "Export").click();
  const { name, bytes } = await downloadBy(page, /^This level/);
  writeFiles(folder, { [name]: bytes });
  await must(folder, program, "convert", name, "--out", "seam.tmx", "--game", "./quarry.js");
  await must(folder, program, "check", "seam.tmx", "--game", "./quarry.js");
  await must(folder, program, ..."sim ./quarry.js --bot human --games 2 --heatmap deaths.svg".split(" "));
});
