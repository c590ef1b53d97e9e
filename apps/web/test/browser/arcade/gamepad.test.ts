import { Button, pacmen, peach, stars } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { corridor, peachLevel } from "../../play/drawn-levels.ts";
import { expectAccessible } from "../harness.ts";
import { holdPad, plugInPad, tapPad, withPad } from "./devices.ts";
import {
  button,
  dialog,
  focused,
  lastButtons,
  modeOf,
  openArcade,
  playDrawn,
  reachPrompt,
  readout,
  resume,
  savedRun,
  wait,
} from "./player.ts";

test("a pad alone picks a game, spells a name, starts, and clicks with its second stick", {
  tags: "full",
}, async () => {
  const page = await openArcade("", withPad);
  await page.getByRole("link", { name: /Catching Stars/ }).waitFor();
  await tapPad(page, "right", "right", "right", "A");
  await page.getByLabel("Username").waitFor();
  await tapPad(page, "A", "right", "A", "left", "A");
  await expectAccessible(page);
  await tapPad(page, "B", "down", "A");
  expect(await dialog(page, "How to play").innerText()).toContain("Right stick");
  await tapPad(page, "A");
  expect(await readout(page, "Player")).toBe("BA");
  expect((await savedRun(page, stars)).replay.inputs, "A did not also jump").toEqual([[6, 0]]);

  await holdPad(page, [], 0.2, [0, 0, 1, 1]);
  await tapPad(page, "RT");
  const [, , x, y] = (await savedRun(page, stars)).replay.inputs.find((input) => input.length > 2);
  expect([x > 600, y < 300]).toEqual([true, true]);
});

test("a pad plays, retries, rewinds, pauses and works the settings", async () => {
  const page = await playDrawn(pacmen, { levels: [corridor()] }, withPad);
  await holdPad(page, ["A"], 1, [1, 0, 0, 0]);
  expect(await lastButtons(page, pacmen)).toBe(Button.Right | Button.Dash);
  await holdPad(page, ["Select"]);
  expect(await lastButtons(page, pacmen)).toBe(Button.Retry);
  await holdPad(page, ["LB"], 0.25);
  expect([await modeOf(page), (await savedRun(page, pacmen)).game.tick]).toEqual(["rewinding", 34]);

  await tapPad(page, "Start", "down", "down", "down", "right");
  expect(await focused(page)).toBe("Settings");
  await tapPad(page, "A");
  const volume = async () => Number(await page.getByLabel("Music").inputValue());
  const before = await volume();
  await tapPad(page, "down", "left");
  expect(await volume()).toBe(before - 10);
  await tapPad(page, "B");
  await dialog(page, "Paused").waitFor();
  await tapPad(page, "Start");
  expect(await modeOf(page)).toBe("playing");
});

test("running and jumping in the beat before a prompt presses nothing in the status bar", {
  tags: "full",
}, async () => {
  const page = await playDrawn(peach, { levels: [peachLevel("@M")] }, withPad);
  await holdPad(page, ["right"], 0.25);
  expect(await modeOf(page)).toBe("prompt");
  await tapPad(page, "down", "A");
  expect(await modeOf(page)).toBe("prompt");
  await reachPrompt(page, "You win!");
});

test("the press that makes the browser announce a pad is not lost", { tags: "full" }, async () => {
  const page = await openArcade("");
  await page.getByRole("link", { name: /Catching Stars/ }).waitFor();
  await wait(page, 0.05);
  await page.evaluate(plugInPad);
  await page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
  await tapPad(page, "right");
  expect(await focused(page)).toContain("Super Peach Sisters");
});

test("an unknown pad with an axis at rest on 1 leaves the menu still, and its hat moves it", {
  tags: "full",
}, async () => {
  const rest = [0, 1, 0, 0, 0, 0, 0, 0, 0, 9 / 7];
  const odd = `Object.assign(window.pad, { mapping: "", axes: ${JSON.stringify(rest)} })`;
  const page = await openArcade("", { initScripts: [plugInPad, odd] });
  await page.getByRole("link", { name: /Catching Stars/ }).waitFor();
  await wait(page, 2);
  expect(await focused(page)).toContain("Orchard Run");
  await holdPad(page, [], 0.05, rest.with(9, -3 / 7));
  expect(await focused(page)).toContain("Super Peach Sisters");
});

test("a pad's buttons can be changed, and stay so after a reload", { tags: "full" }, async () => {
  const page = await playDrawn(pacmen, { levels: [corridor()] }, withPad);
  await tapPad(page, "Start");
  await button(page, "Settings").click();
  await button(page, "Choose, Dash, gamepad: A").click();
  await tapPad(page, "LB");
  expect(await page.getByRole("dialog").count()).toBe(0);
  expect(await page.locator(".toast").innerText()).toBe(
    "Choose, Dash is now LB. Rewind (hold) had that, and is now A.",
  );
  await button(page, "Rewind (hold), gamepad: A").waitFor();
  await expectAccessible(page);
  page.on("dialog", (question) => question.accept());
  await page.reload();
  await wait(page, 0.01);
  await resume(page);
  await holdPad(page, ["LB"]);
  expect(await lastButtons(page, pacmen)).toBe(Button.Dash);
});

test("the screen is kept awake in play and in a replay, and not in the pause menu", {
  tags: "full",
}, async () => {
  function countLocks() {
    window.locks = 0;
    const request = async () => ({ taken: ++window.locks, release: () => window.locks-- });
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  }
  const page = await playDrawn(pacmen, { levels: [corridor()] }, { initScripts: [plugInPad, countLocks] });
  const locks = () => wait(page, 0.05).then(() => page.evaluate(() => window.locks));
  await wait(page, 3);
  expect(await locks()).toBe(1);
  await tapPad(page, "Start");
  expect(await locks()).toBe(0);
  await button(page, "Watch replay").click();
  await expect.poll(locks).toBe(1);
});
