import { peach } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { openField } from "../../play/drawn-levels.ts";
import { downloadBy, openEditor } from "../editor/author.ts";
import { expectAccessible } from "../harness.ts";
import { button, dialog, focused, modeOf, openArcade, plantRun, playDrawn, storedData } from "./player.ts";

const plant = (key, data) =>
  `if (location.host) localStorage["tick-arcade:${key}"] ??= '${JSON.stringify({ version: 1, data })}'`;
const back = (page) => page.evaluate(() => history.back());
const isFocused = (control) => control.evaluate((element) => element === document.activeElement);

async function secondTab(page, hash) {
  const tab = await page.context().newPage();
  await tab.goto(new URL(hash, page.url()).href);
  return tab;
}

test("the pause menu's Settings shows what a backup restores, and what another tab changes", {
  tags: "full",
}, async () => {
  const page = await playDrawn(peach, { levels: [openField()] });
  await page.keyboard.press("KeyP");
  await button(page, "Settings").click();
  const [music, mute] = [page.getByLabel("Music"), page.getByLabel("Mute")];
  const shown = () => page.locator(".setting-value").allInnerTexts();
  await music.fill("50");
  await mute.check();
  const { name, bytes } = await downloadBy(page, "Save a backup");
  await music.fill("80");
  await mute.uncheck();

  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Restore").click()]);
  await chooser.setFiles({ name, mimeType: "application/json", buffer: bytes });
  await dialog(page, "Restored").getByRole("button", { name: "OK" }).click();
  expect([await music.inputValue(), await mute.isChecked()]).toEqual(["50", true]);
  expect((await shown()).slice(0, 3)).toEqual(["50%", "80%", "On"]);

  await button(await secondTab(page, "#/"), "Mute").click();
  await expect.poll(() => mute.isChecked()).toBe(false);
});

test("the Runs page keeps the focus through another tab's change, and Delete asks on the safe button", {
  tags: "full",
}, async () => {
  const page = await openArcade("#/peach/replays", {
    initScripts: [plantRun(peach, { levels: [openField()] })],
  });
  const watch = await button(page, "Watch").elementHandle();
  await watch.focus();
  await (await secondTab(page, "#/")).evaluate(() => {
    const stored = JSON.parse(localStorage["tick-arcade:runs:peach"]);
    stored.data.unshift({ ...stored.data[0], id: "newer", playedAt: 1 });
    localStorage["tick-arcade:runs:peach"] = JSON.stringify(stored);
  });
  await expect.poll(() => page.locator(".runs li").count()).toBe(2);
  expect(await isFocused(watch)).toBe(true);

  await page.bringToFront();
  await button(page, "Delete").click();
  expect(await focused(page)).toBe("Cancel");
  await page.keyboard.press("Enter");
  expect([await focused(page), await page.locator(".runs li").count()]).toEqual(["Delete", 2]);
  for (const key of ["Enter", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  expect(await storedData(page, "runs:peach")).toMatchObject([{ id: "newer" }]);
  expect(await focused(page)).toBe("Back");
});

test("Levels opens with its focused level in view, and Back closes it and stays on the screen", async () => {
  const last = peach.campaign().length;
  const page = await openArcade("#/peach", {
    initScripts: [plant("progress", { peach: last })],
    viewport: { width: 375, height: 500 },
  });
  for (let time = 0; time < 2; time++) {
    await button(page, "Levels").click();
    expect(await focused(page)).toMatch(`Level ${last} `);
    const [body, level] = await Promise.all(
      [".dialog-body", ":focus"].map((part) => page.locator(part).boundingBox()),
    );
    expect(level.y + level.height).toBeLessThanOrEqual(body.y + body.height);
    await back(page);
    await dialog(page, "Levels").waitFor({ state: "detached" });
    expect([await focused(page), new URL(page.url()).hash]).toEqual(["Levels", "#/peach"]);
  }
});

test("How to play counts as read once Play is pressed, and not when Back closes it", {
  tags: "full",
}, async () => {
  const page = await openArcade("#/peach");
  await button(page, "Start").click();
  await dialog(page, "How to play").waitFor();
  await back(page);
  await button(page, "Start").click();
  await dialog(page, "How to play").getByRole("button", { name: "Play" }).click();
  expect([await modeOf(page), (await storedData(page, "settings")).briefed]).toEqual(["playing", ["peach"]]);
});

test("a warning that storage is full is lifted over a dialog that opens after it", async () => {
  const page = await openArcade("#/peach/settings", {
    initScripts: [
      () => {
        const later = setTimeout;
        window.setTimeout = (run, ms) => (ms > 5000 ? 0 : later(run, ms));
        Storage.prototype.setItem = () => {
          throw new DOMException("No room", "QuotaExceededError");
        };
      },
    ],
  });
  await page.getByLabel("Mute").check();
  const warning = page.getByText(/storage is full/);
  const undimmed = await warning.screenshot();
  await button(page, /^Jump, key 1/).click();
  await dialog(page, "Jump").waitFor();
  expect((await warning.screenshot()).equals(undimmed)).toBe(true);

  await page.keyboard.press("KeyX");
  expect(await page.locator(".announcements").innerText()).toContain("Jump is now X.");
});

test("a game's menu shows today's Daily and the streak, and follows midnight", { tags: "full" }, async () => {
  const page = await openArcade("", {
    initScripts: [plant("dailies", { peach: ["2027-02-27", "2027-02-28"] })],
    context: { timezoneId: "UTC", reducedMotion: "reduce" },
  });
  await page.clock.install({ time: "2027-03-01T23:58:00Z" });
  await page.evaluate(() => (location.hash = "/peach"));
  await page.reload();
  const news = () => page.locator(".way-news span").allInnerTexts();
  await expect.poll(news).toEqual(["2027-03-01", "Streak: 2 days"]);
  expect(await page.locator(".way button").allInnerTexts()).toEqual(["Daily", "Endless", "Time trial"]);
  expect(await page.locator(".way-hint").allInnerTexts()).toEqual(["Ever harder", "Win medals"]);
  await page.clock.fastForward("02:30");
  await expect.poll(news).toEqual(["2027-03-02", "New at midnight"]);
  await expectAccessible(page);
});

test("Back closes a dialog of the editor, and leaves the address as it is", { tags: "full" }, async () => {
  const page = await openEditor("Peach");
  const address = page.url();
  await button(page, /^Drafts/).click();
  await page.getByRole("dialog").waitFor();
  await back(page);
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect([page.url(), await page.locator(".board").count()]).toEqual([address, 1]);
});
