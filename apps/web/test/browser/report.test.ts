import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { arcade, json, ROOT, scratch } from "../../../cli/test/support/arcade.ts";
import { peachLevel } from "../../../cli/test/support/levels.ts";
import { expectAccessible, openPage } from "./harness.ts";

// Windows has no such file names.
const NAME = process.platform === "win32" ? "a&b.txt" : '<b>=1&".txt';
const BOT = 'import { Button } from "@tick-arcade/core"; export default () => ({ buttons: Button.Right });';
/** One magenta pixel. */
const PNG =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR4nGP4z/D/PwAG/gL+DHWJ3gAAAABJRU5ErkJggg==";
const HOPPER = readFileSync(join(ROOT, "docs/examples/hopper.js"), "utf8").replace(
  /export const art = .*/,
  'export const art = { hopper: new URL("./hopper.png", import.meta.url) };',
);

/** Measures a clear walk, and then the same with a mod's enemy in the way, and opens their report. */
async function openReport(...options) {
  const folder = scratch({
    [`old/${NAME}`]: peachLevel("@           M"),
    [`new/${NAME}`]: peachLevel("#############", "@     H     M"),
    "bot.js": BOT,
    "hopper.js": HOPPER,
    "hopper.png": Buffer.from(PNG, "base64"),
  });
  const common = "--bot ./bot.js --tries 10 --jobs 1";
  await json(`measure peach --levels old --out a.json ${common}`, folder);
  await json(`measure ./hopper.js --rule hopRestTicks=200 --levels new --out b.json ${common}`, folder);
  const { code, stderr } = await arcade(
    ["compare", "a.json", "b.json", "--html", "r.html", ...options],
    folder,
  );
  expect(code, stderr).toBe(1);
  const path = pathToFileURL(join(folder, "r.html")).href;
  return openPage({ path, viewport: { width: 1000, height: 1800 }, context: { offline: true } });
}

const pictureOf = (canvas) => canvas.evaluate((element) => element.toDataURL());

function hasMagenta(canvas) {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Uint32Array(data.buffer).includes(0xffff00ff);
}

test("the report opens from disk, with names as text, deaths in the real art, and both tries playing", async () => {
  const page = await openReport("--game", "./hopper.js", "--bot", "./bot.js");
  await expect.poll(() => page.locator("canvas[data-drawn]").count()).toBe(4);
  expect(await page.locator("tbody tr").innerText()).toMatch(/0%\s+100%\s+\+100%.*harder/s);
  expect(await page.locator("bdi").allInnerTexts()).toEqual([NAME, NAME]);
  expect(await page.locator(".deaths g").allTextContents()).toEqual([
    expect.stringMatching(/^Row 31, column \d: hopper 10/),
  ]);
  expect(await page.locator(".edits rect").count()).toBe(2 * 14);
  const canvases = await page.locator("canvas").all();
  const withHopper = await Promise.all(canvases.map((canvas) => canvas.evaluate(hasMagenta)));
  expect(withHopper).toEqual([false, true, false, true]);
  expect(await page.locator(".tries").innerText()).toMatch(/Before: won in.*After: lost after/s);

  await expect.poll(() => page.locator(".clock").innerText()).not.toMatch(/^0\.0/);
  await page.getByRole("slider").press("Home");
  await page.getByRole("button", { name: "Play" }).waitFor();
  const starts = await Promise.all(canvases.map(pictureOf));
  await page.getByRole("slider").press("End");
  const ends = await Promise.all(canvases.map(pictureOf));
  expect(ends.map((end, index) => end !== starts[index])).toEqual([false, false, true, true]);
  await expectAccessible(page);
});

test("without the modules, the report says what it lacks", { tags: ["full"] }, async () => {
  const page = await openReport();
  expect(await page.locator("section").innerText()).toMatch(
    /give its game's module with --game.*@ {5}H.*No try is shown.*--bot/s,
  );
  expect(await page.locator("pre").last().locator("mark").allInnerTexts()).toEqual([..."#############H"]);
});

test("a printed report has every level drawn, also those that were never in sight", {
  tags: ["full"],
}, async () => {
  const levels = [..."abcdefgh"].map((name, at) => [`p/${name}.txt`, peachLevel(`@ ${" ".repeat(at)}F`)]);
  const folder = scratch(Object.fromEntries(levels));
  await json("measure peach --levels p --tries 1 --jobs 1 --out a.json", folder);
  await json("compare a.json a.json --html r.html", folder);
  const page = await openPage({ path: pathToFileURL(join(folder, "r.html")).href });
  const drawn = () => page.locator("canvas[data-drawn]").count();
  await expect.poll(drawn).toBeGreaterThan(0);
  expect(await drawn()).toBeLessThan(16);
  await page.pdf();
  expect(await drawn()).toBe(16);
});
