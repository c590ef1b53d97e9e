import { Button, peach } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { openField } from "../../play/drawn-levels.ts";
import { expectAccessible } from "../harness.ts";
import {
  button,
  dialog,
  focused,
  hold,
  lastButtons,
  openArcade,
  plantRun,
  playDrawn,
  resume,
  savedRun,
  wait,
} from "./player.ts";

test("every page has its own address and title, and no axe-core violation", async () => {
  const page = await openArcade("");
  const titles = {
    "/": /^Tick Arcade$/,
    "/peach": /^Super Peach Sisters - /,
    "/peach/help": /Sisters: Help/,
    "/pacmen": /^Super Pacmen - /,
    "/pacmen/help": /Pacmen: Information/,
    "/stars": /^Catching Stars - /,
    "/stars/help": /Stars: Help/,
    "/stars/scores": /Stars: High scores/,
    "/stars/replays": /Stars: Runs/,
    "/settings": /^Settings/,
    "/nowhere": /^No such page/,
  };
  for (const [path, title] of Object.entries(titles)) {
    await page.evaluate((hash) => location.assign(hash), `#${path}`);
    await expect.poll(() => page.title()).toMatch(title);
    await expectAccessible(page);
  }
});

test("arrows, Enter and Escape work the menus, and the controls show before the first game only", async () => {
  const page = await openArcade("");
  await page.getByRole("link", { name: /Super Pacmen/ }).waitFor();
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect.poll(() => focused(page)).toBe("Start");
  await page.keyboard.press("Enter");
  expect(await dialog(page, "How to play").innerText()).toMatch(/Dash\s+Shift\s+or\s+Alt/);
  await expectAccessible(page);
  for (const key of ["Enter", "KeyP", "ArrowUp"]) await page.keyboard.press(key);
  expect(await focused(page)).toBe("Save and quit");
  for (const key of ["Enter", "Enter"]) await page.keyboard.press(key);
  await page.locator("[data-mode=playing]").waitFor();
});

test("a remapped key plays, the old one does not, and the change outlasts a reload", async () => {
  const page = await openArcade("#/peach/settings", {
    initScripts: [plantRun(peach, { levels: [openField()] })],
  });
  await button(page, "Jump, key 1: Up").click();
  await expectAccessible(page);
  await page.keyboard.press("KeyX");
  await button(page, "Jump, key 1: X").waitFor();
  await page.keyboard.press("Escape");
  await button(page, "Start").waitFor();
  await page.reload();
  await resume(page);
  await hold(page, ["ArrowUp"], 0.1);
  expect(await lastButtons(page, peach)).toBe(0);
  await hold(page, ["KeyX"], 0.1);
  expect(await lastButtons(page, peach)).toBe(Button.Jump);
});

test("keys are bound by their place, whatever is printed on them", { tags: "full" }, async () => {
  const page = await playDrawn(peach, { levels: [openField()] });
  await page.locator(".playfield").dispatchEvent("keydown", { code: "KeyA", key: "q" });
  await wait(page, 0.1);
  expect(await lastButtons(page, peach)).toBe(Button.Left);
});

test("half speed plays half the ticks and marks the run; reduced motion stops every animation", {
  tags: "full",
}, async () => {
  const page = await playDrawn(peach, { levels: [openField()] }, { context: {} });
  await page.keyboard.press("KeyP");
  await button(page, "Settings").click();
  await page.getByLabel("Game speed").fill("50");
  await page.getByLabel("Reduced motion").check();
  await button(page, "Back").click();
  await button(page, "Resume").click();
  await wait(page, 2);
  const { game, marks } = await savedRun(page, peach);
  expect([game.tick, marks]).toEqual([21, ["slow"]]);
  await page.keyboard.press("KeyP");
  await button(page, "Save and quit").click();
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});
