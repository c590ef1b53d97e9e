// @module-tag full
import { cpSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { ROOT, run, writeFiles } from "../../../../cli/test/support/arcade.ts";
import { button, hold, openArcade, wait } from "../arcade/player.ts";
import { DIST, serveSite } from "../support/site.ts";
import { allReady } from "./page.ts";

const folder = mkdtempSync(join(tmpdir(), "arcade-bundled-"));
const bin = (name) => join(folder, "node_modules/.bin", name);
const PLAYER = '<tick-arcade game="pacmen" partner="bot" seed="1"></tick-arcade>';
const POLICY = `<meta http-equiv="Content-Security-Policy" content="default-src 'self'">`;
const pageWith = (script) => `<!doctype html>${POLICY}<script ${script}></script>${PLAYER}`;

async function must(program, ...args) {
  const { code, stdout, stderr } = await run(program, args, { cwd: folder });
  expect(code, `${program} ${args.join(" ")}\n${stdout}${stderr}`).toBe(0);
  return stdout + stderr;
}

beforeAll(async () => {
  writeFiles(folder, {
    "package.json": '{ "type": "module" }',
    "main.js": 'import "tick-arcade/embed";',
    "index.html": pageWith('type="module" src="main.js"'),
  });
  const tools = ["esbuild@0.28", "webpack@5", "webpack-cli@6"];
  await must("npm", "install", "--no-audit", "--no-fund", "--prefer-offline", ...tools);
  cpSync(join(ROOT, "package.json"), join(folder, "node_modules/tick-arcade/package.json"));
  cpSync(DIST, join(folder, "node_modules/tick-arcade/apps/web/dist"), { recursive: true });
}, 300_000);

afterAll(() => rmSync(folder, { recursive: true, force: true }));

/** Plays a built page with the bot as partner and then with Show me, and says whether they had a worker. */
async function playWithBots(out) {
  const site = await serveSite({ folder: join(folder, out) });
  onTestFinished(site.close);
  const page = await openArcade(site.url, { allowErrors: [/404.*(favicon|bot\.worker)/] });
  await allReady(page);
  const placeOf = (player) =>
    page.locator("tick-arcade").evaluate(({ game }, index) => {
      const { x, y } = game.entities()[index];
      return [x, y];
    }, player);
  async function expectToMove(player) {
    const before = await placeOf(player);
    await expect
      .poll(() => wait(page, 0.1).then(() => placeOf(player)), { timeout: 20_000 })
      .not.toEqual(before);
  }
  await button(page, "Play").click();
  await expectToMove(1);
  await hold(page, ["KeyP"], 0.01);
  await button(page, "Show me").click();
  await expectToMove(0);
  return page.workers().length > 0;
}

test("built by Vite, it plays, and the bots have their worker", async () => {
  await must(join(ROOT, "node_modules/.bin/vite"), "build", "--base=./", "--outDir=vite");
  expect(await playWithBots("vite")).toBe(true);
});

test("built by webpack, it plays, and the bots have their worker", async () => {
  const options = "--mode=production --no-optimization-minimize --no-performance --output-path=webpack";
  expect(await must(bin("webpack"), "./main.js", ...options.split(" "))).not.toContain("WARNING");
  writeFiles(folder, { "webpack/index.html": pageWith('defer src="main.js"') });
  expect(await playWithBots("webpack")).toBe(true);
});

test.each([
  ["iife", [], 'defer src="main.js"'],
  ["esm", ["--splitting"], 'type="module" src="main.js"'],
])("built by esbuild as %s, it plays, and the bots think in the page", async (format, flags, script) => {
  await must(bin("esbuild"), "main.js", "--bundle", `--format=${format}`, `--outdir=${format}`, ...flags);
  writeFiles(folder, { [`${format}/index.html`]: pageWith(script) });
  expect(await playWithBots(format)).toBe(false);
});

test("built by esbuild, the bots have their worker once its file is beside the bundle", async () => {
  await must(bin("esbuild"), "main.js", "--bundle", "--format=esm", "--outdir=copied");
  const worker = readdirSync(join(DIST, "embed")).find((file) => file.startsWith("bot.worker-"));
  cpSync(join(DIST, "embed", worker), join(folder, "copied", worker));
  writeFiles(folder, { "copied/index.html": pageWith('type="module" src="main.js"') });
  expect(await playWithBots("copied")).toBe(true);
});
