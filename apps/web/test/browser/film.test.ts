import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Button, createGame, createRecorder, encodeReplay, orchard } from "@tick-arcade/core";
import { expect, onTestFinished, test } from "vitest";
import { expectAccessible, openPage } from "./harness.ts";
import { bundleForPage } from "./support/bundle.ts";

const ARCADE = fileURLToPath(new URL("../../../cli/dist/arcade.js", import.meta.url));

const button = (page, name) => page.getByRole("button", { name, exact: true });

test("the surface in memory paints what the browser's canvas does", async () => {
  const page = await openPage({ path: "about:blank" });
  await page.addScriptTag({
    content: await bundleForPage(new URL("support/surface-lab.ts", import.meta.url), "lab"),
  });
  const results = await page.evaluate(() => lab.compareSurfaces(15));
  expect(results).toHaveLength(4);
  for (const { game, differing, colours } of results) {
    expect(colours, game).toBeGreaterThan(20);
    // A squashed sprite's pixel that falls exactly between two of the art's may take either.
    expect(differing, game).toBeLessThan(0.001);
  }
});

/** Opens a replay of 14 seconds in the viewer, paused at a second. */
async function watch(second, options) {
  const recorder = createRecorder(createGame(orchard));
  for (let tick = 0; tick < 14 * 60; tick++)
    recorder.step({ buttons: tick % 120 < 60 ? Button.Right : Button.Left });
  const replay = encodeReplay(recorder.toReplay());
  const page = await openPage(options);
  await page.getByRole("heading").first().waitFor();
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "run.replay.json"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, replay);
  await button(page, "Step forward").click();
  await page.getByLabel("Position").fill(`${second}`);
  return { page, replay };
}

test("a clip is the command's film of the ten seconds before the cursor, on a phone too", {
  tags: "full",
}, async () => {
  const { page, replay } = await watch(12, { viewport: { width: 320, height: 568 }, touch: true });
  const { x, width } = await button(page, "Save a clip").boundingBox();
  expect(x + width).toBeLessThan(320);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save a clip").tap()]);
  expect(download.suggestedFilename()).toBe("orchard-seed-1-at-12s.gif");
  await page.getByRole("dialog").waitFor({ state: "detached" });

  const cwd = mkdtempSync(join(tmpdir(), "clip-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, "run.json"), replay);
  execFileSync(process.execPath, [ARCADE, ..."film run.json --out run.gif --from 2 --to 12".split(" ")], {
    cwd,
  });
  expect(readFileSync(await download.path()).equals(readFileSync(join(cwd, "run.gif")))).toBe(true);
});

test("a clip's code is fetched only when asked for, and a clip can be cancelled", {
  tags: "full",
}, async () => {
  const { page } = await watch(0);
  const downloads = [];
  page.on("download", (download) => downloads.push(download.suggestedFilename()));
  const held = [];
  await page.route(/make-clip/, (route) => held.push(route));
  await button(page, "Save a clip").click();
  await page.getByText("so play on first").first().waitFor();
  expect(held).toEqual([]);

  await page.getByLabel("Position").fill("2");
  await button(page, "Save a clip").click();
  await expect.poll(() => held.length).toBe(1);
  await expectAccessible(page);
  await button(page, "Cancel").click();
  await held[0].continue();

  await page.getByLabel("Position").fill("1");
  await Promise.all([page.waitForEvent("download"), button(page, "Save a clip").click()]);
  expect(downloads).toEqual(["orchard-seed-1-at-1s.gif"]);
});
