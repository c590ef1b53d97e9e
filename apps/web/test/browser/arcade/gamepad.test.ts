import { Button, pacmen, peach, stars } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { corridor, peachLevel } from "../../play/drawn-levels.ts";
import { expectAccessible } from "../harness.ts";
import {
  dialog,
  focused,
  lastButtons,
  modeOf,
  openArcade,
  playDrawn,
  reachPrompt,
  readout,
  savedRun,
  wait,
} from "./player.ts";

const INDEX = { A: 0, B: 1, X: 2, LB: 4, RT: 7, Select: 8, Start: 9, up: 12, down: 13, left: 14, right: 15 };

function plugInPad() {
  window.pad = { axes: [], buttons: [] };
  navigator.getGamepads = () => [null, window.pad];
}
const withPad = { initScripts: [plugInPad] };

/** Holds these buttons, and the sticks so, for a while. */
async function holdPad(page, names, seconds = 0.05, axes = [0, 0, 0, 0]) {
  const buttons = Array.from({ length: 17 }, (_, index) => ({
    pressed: names.some((name) => INDEX[name] === index),
  }));
  await page.evaluate((state) => Object.assign(window.pad, state), { axes, buttons });
  await wait(page, seconds);
}

async function tap(page, ...names) {
  for (const name of names) {
    await holdPad(page, [name]);
    await holdPad(page, []);
  }
}

test("a pad alone picks a game, spells a name, starts, and clicks with its second stick", async () => {
  const page = await openArcade("", withPad);
  await page.getByRole("link", { name: /Catching Stars/ }).waitFor();
  await tap(page, "right", "right", "A");
  await page.getByLabel("Username").waitFor();
  await tap(page, "A", "right", "A", "left", "A");
  await expectAccessible(page);
  await tap(page, "B", "down", "A");
  expect(await dialog(page, "How to play").innerText()).toContain("Right stick");
  await tap(page, "A");
  expect(await readout(page, "Player")).toBe("BA");
  expect((await savedRun(page, stars)).replay.inputs, "A did not also jump").toEqual([[6, 0]]);

  await holdPad(page, [], 0.2, [0, 0, 1, 1]);
  await tap(page, "RT");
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

  await tap(page, "Start", "down", "down", "down", "right");
  expect(await focused(page)).toBe("Settings");
  await tap(page, "A");
  const volume = async () => Number(await page.getByLabel("Music").inputValue());
  const before = await volume();
  await tap(page, "down", "left");
  expect(await volume()).toBe(before - 10);
  await tap(page, "B");
  await dialog(page, "Paused").waitFor();
  await tap(page, "Start");
  expect(await modeOf(page)).toBe("playing");
});

test("running and jumping in the beat before a prompt presses nothing in the status bar", async () => {
  const page = await playDrawn(peach, { levels: [peachLevel("@M")] }, withPad);
  await holdPad(page, ["right"], 0.25);
  expect(await modeOf(page)).toBe("prompt");
  await tap(page, "down", "A");
  expect(await modeOf(page)).toBe("prompt");
  await reachPrompt(page, "You win!");
});

test("the press that makes the browser announce a pad is not lost", async () => {
  const page = await openArcade("");
  await page.getByRole("link", { name: /Catching Stars/ }).waitFor();
  await wait(page, 0.05);
  await page.evaluate(plugInPad);
  await page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
  await tap(page, "right");
  expect(await focused(page)).toContain("Super Pacmen");
});
