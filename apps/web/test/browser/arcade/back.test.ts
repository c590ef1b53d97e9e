import { peach } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { openEditor, passBriefing, storedGrid } from "../editor/author.ts";
import { button, dialog, hold, modeOf, openArcade, savedRun, start } from "./player.ts";

/** Presses Back, and waits until the page has returned to its cover entry if it is going to. */
async function back(page, staysCovered = false) {
  await page.evaluate(() => history.back());
  if (staysCovered)
    await expect.poll(() => page.evaluate(() => window.moves % 2 === 0 && window.moves > 0)).toBe(true);
  if (staysCovered) await page.evaluate("moves = 0");
}
const countMoves = "window.moves = 0; addEventListener('popstate', () => moves++)";

test("Back goes back one screen at a time: from play to its pause, the title, and home", async () => {
  const page = await openArcade("");
  await page.getByRole("link", { name: /Super Peach/ }).click();
  await start(page);
  await hold(page, ["ArrowRight"], 0.25);
  await page.evaluate(countMoves);
  await back(page, true);
  expect(await modeOf(page)).toBe("paused");

  await button(page, "Settings").click();
  await page.getByRole("heading", { name: "Sound" }).waitFor();
  await back(page, true);
  await dialog(page, "Paused").waitFor();
  await back(page);
  await button(page, "Continue level 1").waitFor();
  expect((await savedRun(page, peach)).game.tick).toBe(5);
  await back(page);
  await page.getByRole("heading", { name: "Tick Arcade" }).waitFor();
});

test.each(["quitting", "a reload"])(
  "after %s, one press of Back still leaves the title",
  { tags: "full" },
  async (way) => {
    const page = await openArcade("");
    await page.getByRole("link", { name: /Super Peach/ }).click();
    await start(page);
    await page.keyboard.press("KeyP");
    await (way === "quitting" ? button(page, "Save and quit").click() : page.reload());
    await button(page, "Levels").click();
    await back(page);
    await dialog(page, "Levels").waitFor({ state: "detached" });
    await back(page);
    await page.getByRole("heading", { name: "Tick Arcade" }).waitFor();
    expect(await page.getByRole("dialog").count()).toBe(0);
  },
);

test("Back from the editor's Play returns to the editor, with its undo", { tags: "full" }, async () => {
  const page = await openEditor("Peach");
  const blank = await storedGrid(page);
  await page.locator(".board canvas").click();
  expect(await storedGrid(page)).not.toEqual(blank);
  await page.keyboard.press("KeyT");
  await passBriefing(page);
  await back(page);
  await button(page, /^Undo/).click();
  expect(await storedGrid(page)).toEqual(blank);
});
