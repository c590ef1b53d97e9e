import { expect, test } from "vitest";
import { button, dialog, hold, openArcade, reachPrompt } from "../arcade/player.ts";
import { expectAccessible } from "../harness.ts";
import { linkShown, openEditor, passBriefing, storedGrid } from "./author.ts";
import { drag, verdictIs } from "./board.ts";

async function setSize(page, label: string, cells: number) {
  await page.getByLabel(label, { exact: true }).fill(`${cells}`);
  await page.keyboard.press("Enter");
}

async function goToEnd(page) {
  const map = page.getByRole("img", { name: "Map of the whole level" });
  const { width, height } = await map.boundingBox();
  await map.click({ position: { x: width - 1, y: height - 1 } });
}

test("a level of Orchard Run is lengthened, drawn at its far end, proved, played, and shared", {
  tags: "full",
}, async () => {
  const page = await openEditor("Orchard");
  await setSize(page, "Columns", 300);
  await goToEnd(page);
  await button(page, "Spring").click();
  await drag(page, [[13, 295]]);
  expect((await storedGrid(page))[13].indexOf("S")).toBe(295);
  await verdictIs(page, "beatable");
  await expectAccessible(page);

  await button(page, "Share").click();
  const friend = await openArcade(await linkShown(page));
  await button(friend, /^Play/).waitFor();
  await dialog(page, "Share this level").press("Escape");
  await page.locator(".try").click();
  await passBriefing(page);
  await page.locator('.play[data-mode="playing"]').waitFor();
  await hold(page, ["ArrowRight"], 7);
  await reachPrompt(page, "You win!");
});

test("the largest level is drawn on, kept over a reload, and shared", { tags: "full" }, async () => {
  const page = await openEditor("Orchard");
  await setSize(page, "Columns", 2048);
  await setSize(page, "Rows", 256);
  await goToEnd(page);
  await drag(page, [
    [250, 2040],
    [250, 2044],
  ]);
  await page.reload();
  expect((await storedGrid(page))[250].slice(2039)).toBe(".#####...");
  await verdictIs(page, "beatable");
  await button(page, "Share").click();
  await button(await openArcade(await linkShown(page)), /^Play/).waitFor();
});
