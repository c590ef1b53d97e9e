import { join } from "node:path";
import { createGame, createRecorder, encodeReplay, stars } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { scratch } from "../../../../cli/test/support/arcade.ts";
import { mazeText, peachText } from "../../editor/support.ts";
import { codeOf } from "../../share/support.ts";
import { button, dialog, openArcade } from "../arcade/player.ts";
import { expectAccessible } from "../harness.ts";
import { drop, LAPTOP, linkShown, openEditor, passBriefing, storedDrafts, storedGrid } from "./author.ts";
import { drag, pointAt, verdictIs } from "./board.ts";

const box = (page, name) => page.getByLabel(name, { exact: true });

test("what is typed is saved before it is confirmed, as one step of undo, or is said not to be", {
  tags: "full",
}, async () => {
  const page = await openEditor("Pacmen");
  await box(page, "Level name").pressSequentially("Cellar");
  await box(page, "Seconds").pressSequentially("120");
  await button(page, "Undo").click();
  expect((await storedDrafts(page))[0].levels[0]).toMatchObject({ name: "Cellar", seconds: 0 });
  await box(page, "Seconds").pressSequentially("45");
  await page.reload();
  expect([await box(page, "Level name").inputValue(), await box(page, "Seconds").inputValue()]).toEqual([
    "Cellar",
    "45",
  ]);

  const drawn = await storedGrid(page);
  await box(page, "Columns").fill("2");
  expect([await page.locator(".kept").innerText(), await storedGrid(page)]).toEqual([
    "Columns not applied",
    drawn,
  ]);
  await page.keyboard.type("5");
  expect([await page.locator(".kept").innerText(), (await storedGrid(page))[11].length]).toEqual([
    "Saved",
    25,
  ]);
  await box(page, "Seconds").fill("99999");
  await page.getByText("Whole, 0 to 86400").waitFor();
  expect((await storedDrafts(page))[0].levels[0].seconds).toBe(45);
});

test("with storage full a phone is told so, and leaving asks first", { tags: "full" }, async () => {
  const page = await openArcade("#/editor", { viewport: { width: 375, height: 667 }, touch: true });
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  const { x, y } = await pointAt(page, [5, 5]);
  await page.touchscreen.tap(x, y);
  await page.getByRole("alert").getByText("Not saved").waitFor();
  await expectAccessible(page);
  await button(page, "Back to the arcade").tap();
  await dialog(page, "Not saved").getByRole("button", { name: "Leave anyway" }).tap();
  await page.locator(".editor").waitFor({ state: "detached" });
  const asks = () => !dispatchEvent(new Event("beforeunload", { cancelable: true }));
  expect(await page.evaluate(asks)).toBe(true);
});

test("undo outlasts Play and the browser's Back, and a visit to the home page", {
  tags: "full",
}, async () => {
  const page = await openEditor("Pacmen");
  const blank = await storedGrid(page);
  await drag(page, [[3, 3]]);
  await button(page, "Play").click();
  await passBriefing(page);
  await page.goBack();
  await verdictIs(page, "beatable");
  await button(page, "Back to the arcade").click();
  await page.getByRole("link", { name: "Level editor" }).click();
  await button(page, "Undo").click();
  expect(await storedGrid(page)).toEqual(blank);
});

test("a double click makes one copy, removes one level, and draws nothing under a dialog", {
  tags: "full",
}, async () => {
  const page = await openEditor("Pacmen");
  const count = async () => (await storedDrafts(page))[0].levels.length;
  await button(page, "Duplicate level").dblclick();
  expect(await count()).toBe(2);
  await button(page, "Add a level").click();
  await button(page, "Blank").dblclick();
  const [first, , added] = (await storedDrafts(page))[0].levels;
  expect([await count(), added]).toEqual([3, first]);
  await button(page, "Remove level").dblclick();
  expect(await count()).toBe(2);

  await button(page, "Share").click();
  await button(page, "This level alone").click();
  const friend = await openArcade(await linkShown(page));
  await button(friend, "Edit a copy").dblclick();
  await verdictIs(friend, "beatable");
  expect(await storedDrafts(friend)).toHaveLength(1);
});

test("a link opens with a maze that is erased or too long, and without one that cannot be drawn", {
  tags: "full",
}, async () => {
  const texts = [mazeText("a*"), "1 2 99999\na*\n", mazeText("  ", "  "), ""];
  const parcel = {
    kind: "levels",
    game: "pacmen",
    name: "",
    levels: texts.map((text) => ({ name: "", text })),
  };
  const page = await openArcade(`#/share/${codeOf(JSON.stringify(parcel))}`, LAPTOP);
  expect(await page.locator(".page").innerText()).toMatch(
    /3 levels.*Level 2 cannot.*99999.*Level 4, line 1/s,
  );
  await button(page, "Edit a copy").click();
  expect((await storedDrafts(page))[0].levels.map(({ seconds }) => seconds)).toEqual([0, 99_999, 0]);
});

test("Open, Export, Share and the link give the same warning", { tags: "full" }, async () => {
  const page = await openArcade("", LAPTOP);
  const warning = (on) => on.locator(".warning-line").first().innerText();
  await drop(page, scratch({ "level01.txt": peachText(), "level02.txt": peachText() }));
  const words = await warning(page);
  expect(words).toMatch(/level 2: the last level has a flag/);
  await button(page, "Edit").click();
  await button(page, "Export").click();
  expect(await warning(page)).toBe(words);
  await button(page, "Cancel").click();
  await button(page, "Share").click();
  await button(page, "The campaign: 2 levels").click();
  expect(await warning(page)).toBe(words);
  expect(await warning(await openArcade(await linkShown(page)))).toBe(words);
});

test("two replays that are dropped together are offered by name", { tags: "full" }, async () => {
  const replay = (seed) => encodeReplay(createRecorder(createGame(stars, { seed })).toReplay());
  const folder = scratch({ "a.replay.json": replay(1), "b.json": replay(2) });
  const page = await openArcade("", LAPTOP);
  await drop(page, join(folder, "a.replay.json"), join(folder, "b.json"));
  await button(page, "Watch a.replay.json").waitFor();
  await expectAccessible(page);
  await button(page, "Watch b.json").click();
  await expect.poll(() => page.title()).toContain("Catching Stars: Replay");
});
