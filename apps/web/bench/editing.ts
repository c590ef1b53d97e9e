import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { prove } from "@tick-arcade/bots";
import { peach } from "@tick-arcade/core";
import { cellsOf } from "../src/screens/drafts/drawing.ts";
import { pointAt, verdictIs } from "../test/browser/editor/board.ts";
import { launchChromium } from "../test/browser/support/launch.ts";
import { serveSite } from "../test/browser/support/site.ts";
import { codeOf } from "../test/share/support.ts";

const TARGET_MS = 1000;
/** A search takes a whole core, and the menu's tune a tenth of one. */
const REST = { share: 0.3, ms: 800, mostRounds: 25 };
const POLL_MS = 50;
const STROKE_CELLS = 60;

const median = (values) => Math.round(values.toSorted((a, b) => a - b)[values.length >> 1]);
const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();

/** Notes in the page when the mouse was last let go, when a verdict next showed, and each frame's script time. */
function keepTimes() {
  window.times = { frames: [] };
  addEventListener(
    "pointerup",
    () => Object.assign(times, { edit: performance.now(), verdict: undefined }),
    true,
  );
  addEventListener("pointerup", () => (times.saved = performance.now()));
  const onVerdict = (changes) => {
    if (changes.some(({ target }) => target.matches('.verdict:not([data-verdict="checking"])')))
      times.verdict ??= performance.now();
  };
  new MutationObserver(onVerdict).observe(document, { subtree: true, attributeFilter: ["data-verdict"] });
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      const start = performance.now();
      callback(now);
      if (callback.length === 0) times.frames.push(performance.now() - start);
    });
}

/** Processor time used so far by all of the browser's processes, which other programs do not add to. */
async function cpuMs(devtools) {
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime * 1000, 0);
}

/** Waits until no search is left running. */
async function rest(page, devtools) {
  for (let round = 0; round < REST.mostRounds; round++) {
    const before = await cpuMs(devtools);
    await page.waitForTimeout(REST.ms);
    if ((await cpuMs(devtools)) - before < REST.share * REST.ms) return;
  }
  throw new Error("the browser does not come to rest");
}

/** Clicks each cell at once after the other, and times the last click's verdict. */
async function timeEdits(page, devtools, cells) {
  const points = await Promise.all(cells.map(({ row, column }) => pointAt(page, [row, column])));
  await rest(page, devtools);
  for (const { x, y } of points) await page.mouse.click(x, y);
  // Polled seldom, so that the waiting uses next to no processor time.
  await page.waitForFunction(() => times.verdict, undefined, { polling: POLL_MS, timeout: 120_000 });
  const { edit, verdict } = await page.evaluate(() => times);
  for (const _ of cells) await page.keyboard.press("Control+z");
  return verdict - edit;
}

/** The cells to lay blocks in: the level's highest empty ones, and an empty one half-way along its route. */
function editsOf(level) {
  const size = peach.tiles.cellSize / peach.subPixels;
  const crossed = prove(peach, level)
    .route.map(({ x, y }) => ({ row: level.rows - 1 - Math.floor(y / size), column: Math.floor(x / size) }))
    .filter(({ row, column }) => level.grid[row][column] === " ");
  const [cell, second, third] = cellsOf(level, " ");
  const onRoute = crossed[crossed.length >> 1];
  return {
    "one edit": [cell],
    interrupting: [second, cell],
    "on the route": [onRoute],
    "on the route, interrupting": [third, onRoute],
  };
}

/** Opens a level as a draft, and times each sort of edit on it. */
async function timeLevel({ page, url }, devtools, level, edits) {
  const parcel = { kind: "levels", game: "peach", name: "", levels: [{ name: "", text: level.text }] };
  await page.bringToFront();
  await page.goto(`${url}#/share/${codeOf(JSON.stringify(parcel))}`);
  await press(page, "Edit a copy");
  await verdictIs(page, "beatable");
  const times = {};
  for (const [name, cells] of Object.entries(edits)) times[name] = await timeEdits(page, devtools, cells);
  // A page that is left open would take processor time from the other side's.
  await page.goto("about:blank");
  return times;
}

/** Times the same edits in this build and, if it is given, in another checkout's, in turn. */
async function verdicts([now, before], devtools, levels) {
  const rows = [];
  for (const [index, level] of levels.entries()) {
    console.error(`Editing level ${index + 1}`);
    const edits = editsOf(level);
    rows.push({
      before: before && (await timeLevel(before, devtools, level, edits)),
      now: await timeLevel(now, devtools, level, edits),
    });
  }
  const table = {};
  for (const name of Object.keys(rows[0].now)) {
    const [was, is] = ["before", "now"].map((side) => median(rows.map((row) => row[side]?.[name])));
    const ratio = Number((was / is).toFixed(1));
    const isMet = is <= TARGET_MS;
    table[name] = { ms: is, ...(before && { "other ms": was, ratio }), target: isMet ? "met" : "MISSED" };
  }
  console.log("\nMedian milliseconds from the last edit to the verdict");
  console.log(
    "An edit lays a block in the highest empty cell, or on the route. Interrupting: just after another.",
  );
  console.table(table);
  console.log(`Target: at most ${TARGET_MS} ms`);
  return Object.values(table).every(({ target }) => target === "met");
}

function levelsOf(other) {
  const folder = join(other, "levels/peach");
  return readdirSync(folder).map((name) => peach.parseLevel(readFileSync(join(folder, name))));
}

/** Script time while a stroke is drawn across a maze of this size, all of which is in sight. */
async function stroke(page, side) {
  for (const name of ["Columns", "Rows"]) await page.getByRole("spinbutton", { name }).fill(`${side}`);
  await page.keyboard.press("Enter");
  const [from, to] = [await pointAt(page, [2, 2]), await pointAt(page, [side - 3, side >> 1])];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.evaluate(() => times.frames.splice(0));
  await page.mouse.move(to.x, to.y, { steps: STROKE_CELLS });
  await page.mouse.up();
  const { frames, edit, saved } = await page.evaluate(() => times);
  return { "a frame": median(frames), "checking and saving": Math.round(saved - edit) };
}

/** Runs the measurements, on another built checkout's levels and against its site if one is given. Returns the exit code. */
export async function measureEditor(other, levelCount) {
  const sites = [await serveSite()];
  if (other) sites.push(await serveSite({ folder: join(other, "apps/web/dist") }));
  const browser = await launchChromium();
  try {
    console.log(`Chromium ${browser.version()}, headless`);
    const editors = [];
    for (const { url } of sites) {
      const viewport = { width: 1280, height: 720 };
      const page = await browser.newPage({ viewport, serviceWorkers: "block", reducedMotion: "reduce" });
      await page.addInitScript(keepTimes);
      editors.push({ page, url });
    }
    const levels = (other ? levelsOf(other) : peach.campaign()).slice(0, levelCount);
    const isMet = await verdicts(editors, await browser.newBrowserCDPSession(), levels);
    const [{ page, url }] = editors;
    await page.goto(`${url}#/editor`);
    await press(page, "Pacmen levels");
    console.log("\nMilliseconds of script for a stroke across a whole maze");
    console.table({ "32 x 32": await stroke(page, 32), "256 x 256": await stroke(page, 256) });
    return isMet ? 0 : 1;
  } finally {
    await browser.close();
    for (const site of sites) await site.close();
  }
}
