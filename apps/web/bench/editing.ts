import { prove } from "@tick-arcade/bots";
import { peach } from "@tick-arcade/core";
import { cellsOf, paint } from "../src/editor/model/drawing.ts";
import { drag, pointAt, verdictIs } from "../test/browser/editor/board.ts";
import { launchChromium } from "../test/browser/support/launch.ts";
import { serveSite } from "../test/browser/support/site.ts";

const TARGET_MS = 1000;
const EDITS_A_LEVEL = 3;
const STROKE_CELLS = 60;

const median = (values) => Math.round(values.toSorted((a, b) => a - b)[values.length >> 1]);
const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();

/** Notes in the page when the mouse was last let go, when a verdict last showed, and each frame's script time. */
function keepTimes() {
  window.times = { frames: [] };
  addEventListener("pointerup", () => (times.edit = performance.now()), true);
  addEventListener("pointerup", () => (times.saved = performance.now()));
  const onVerdict = (changes) => {
    if (changes.some(({ target }) => target.matches(".verdict"))) times.verdict = performance.now();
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

/** Clicks each cell at once after the other, and gives the milliseconds from the last click to its verdict. */
async function timeEdits(page, cells) {
  for (const { row, column } of cells) await drag(page, [[row, column]]);
  await page.locator('.verdict:not([data-verdict="checking"])').waitFor();
  const { edit, verdict } = await page.evaluate(() => times);
  const word = await page.locator(".verdict").getAttribute("data-verdict");
  for (const _ of cells) await page.keyboard.press("Control+z");
  return { ms: verdict - edit, word };
}

function timeProver(level, cell) {
  const edited = peach.parseLevel(peach.format.write(paint(peach.format, level, [cell], "#")));
  const start = performance.now();
  prove(peach, edited);
  return performance.now() - start;
}

/** Each edit lays a block in one of the level's highest empty cells. */
async function verdicts(page) {
  const all = { edit: [], interrupting: [], prover: [] };
  const table = {};
  for (const [index, level] of peach.campaign().entries()) {
    console.error(`Editing level ${index + 1}`);
    await press(page, "New");
    await press(page, `Level ${index + 1}`);
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await verdictIs(page, "beatable");
    const empty = cellsOf(level, " ");
    const row = { edit: [], interrupting: [], prover: [] };
    const words = new Set();
    for (const [round, cell] of empty.slice(0, EDITS_A_LEVEL).entries()) {
      const lone = await timeEdits(page, [cell]);
      const second = await timeEdits(page, [empty[EDITS_A_LEVEL + round], cell]);
      words.add(lone.word).add(second.word);
      for (const into of [row, all]) {
        into.edit.push(lone.ms);
        into.interrupting.push(second.ms);
      }
      row.prover.push(timeProver(level, cell));
    }
    all.prover.push(...row.prover);
    table[`level ${index + 1}`] = { ...medians(row), verdicts: [...words].join() };
  }
  console.log("\nMilliseconds from the last edit to the verdict, at the median");
  console.log("edit: one edit. interrupting: the second of two quick edits. prover: `prove` alone, in Node.");
  console.table({ ...table, all: medians(all) });
  const { edit, interrupting, prover } = medians(all);
  console.log(`An edit takes ${(edit / prover).toFixed(1)} times as long as the prover alone.`);
  const isMet = Math.max(edit, interrupting) <= TARGET_MS;
  console.log(`Target, at most ${TARGET_MS} ms: ${isMet ? "met" : "MISSED"}`);
  return isMet;
}

function medians(columns) {
  return Object.fromEntries(Object.entries(columns).map(([name, values]) => [name, median(values)]));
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

/** Runs the measurements, and returns the exit code. */
export async function measureEditor() {
  const site = await serveSite();
  const browser = await launchChromium();
  try {
    console.log(`Chromium ${browser.version()}, headless`);
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: "block" });
    await page.addInitScript(keepTimes);
    await page.goto(`${site.url}#/editor`);
    const isMet = await verdicts(page);
    await press(page, "Pacmen levels");
    console.log("\nMilliseconds of script for a stroke across a whole maze");
    console.table({ "32 x 32": await stroke(page, 32), "256 x 256": await stroke(page, 256) });
    return isMet ? 0 : 1;
  } finally {
    await browser.close();
    await site.close();
  }
}
