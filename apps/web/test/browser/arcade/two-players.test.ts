import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Button, createPlayback, decodeReplay, pacmen, peach } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { pack } from "../../../src/screens/share/link.ts";
import { peachLevel } from "../../play/drawn-levels.ts";
import { expectAccessible } from "../harness.ts";
import { fingersOn, holdPad, tapPad, withPad } from "./devices.ts";
import {
  button,
  dialog,
  hold,
  modeOf,
  openArcade,
  reachPrompt,
  readout,
  savedRun,
  start,
  wait,
} from "./player.ts";

const ARCADE = fileURLToPath(new URL("../../../../cli/dist/arcade.js", import.meta.url));

/** Whoever steps off the ledge first meets the goomba. */
const LEDGE = peachLevel("@", "##      M   G               #");

const seat = (page, number) => page.getByRole("group", { name: `Player ${number}`, exact: true });
const statusOf = (page, number) => page.getByRole("group", { name: `Player ${number} status` }).innerText();
const lastButtons = async (page, game) => {
  const { replay } = await savedRun(page, game);
  return [replay, ...replay.otherPlayers].map(({ inputs }) => inputs.at(-1)[1]);
};

async function join(page, how) {
  await button(page, "1 player").click();
  await button(page, how).click();
}

async function openLedge(page) {
  await button(page, "Done").click();
  const code = await pack({
    kind: "levels",
    game: "peach",
    name: "Ledge",
    levels: [{ name: "", text: LEDGE.text }],
  });
  await page.evaluate((hash) => (location.hash = hash), `#/share/${code}`);
  await button(page, "Play").click();
  await dialog(page, "How to play").getByRole("button", { name: "Play" }).click();
}

async function until(page, isSo) {
  for (let second = 0; second < 30 && !(await isSo()); second++) await wait(page, 1);
  expect(await isSo()).toBe(true);
}

/** The second player is down; the first gets her up and wins, and the file of it all verifies. */
async function rescueAndWin(page) {
  await until(page, async () => (await statusOf(page, 2)).includes("Down"));
  expect(await statusOf(page, 1)).not.toContain("Down");
  await wait(page, 4);
  await hold(page, ["KeyD"], 1.5);
  await reachPrompt(page, "You win!");
  expect([await statusOf(page, 2), await readout(page, "Lives")]).toEqual(["P2", "3"]);

  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save replay").click()]);
  const printed = execFileSync(process.execPath, [ARCADE, "replay", await download.path(), "--json"]);
  expect(JSON.parse(`${printed}`)).toMatchObject([{ ok: true, players: 2, result: { phase: "won" } }]);
  const playback = createPlayback(peach, decodeReplay(readFileSync(await download.path())));
  const tickOf = {};
  while (playback.step()) for (const { type } of playback.game.events) tickOf[type] = playback.game.tick;
  expect((tickOf.up - tickOf.down) / peach.ticksPerSecond, "got up by a touch, not by waiting").toBeLessThan(
    8,
  );
}

test("two on one keyboard see their keys, and finish a level with a rescue in it", async () => {
  const page = await openArcade("?seed=1#/peach");
  await join(page, "Keyboard");
  expect(await seat(page, 1).locator("kbd:visible").allTextContents()).toEqual(["A", "D", "W", "F", "Space"]);
  expect(await seat(page, 2).locator("kbd").allTextContents()).toEqual([
    "Left arrow",
    "Right arrow",
    "Up arrow",
    "L",
  ]);
  await expectAccessible(page);
  await openLedge(page);
  await hold(page, ["ArrowRight"], 0.25);
  await expectAccessible(page);
  await rescueAndWin(page);
});

test("keyboard and gamepad finish a level with a rescue in it, and unplugging the pad pauses", {
  tags: "full",
}, async () => {
  const page = await openArcade("?seed=1#/peach", withPad);
  await join(page, "Gamepad");
  await tapPad(page, "A");
  await page.getByText("Player 2 has joined.").waitFor();
  expect([await seat(page, 1).innerText(), await seat(page, 2).innerText()]).toEqual([
    expect.stringContaining("Space"),
    expect.stringContaining("Stick or D-pad"),
  ]);
  await openLedge(page);

  await page.evaluate(() => (window.pad.connected = false));
  await wait(page, 0.1);
  expect(await dialog(page, "Paused").innerText()).toContain("Player 2 needs a gamepad");
  await page.evaluate(() => (window.pad.connected = true));
  await wait(page, 0.5);
  await tapPad(page, "Start");
  expect(await modeOf(page)).toBe("playing");

  await holdPad(page, ["right"], 0.25);
  await holdPad(page, []);
  await rescueAndWin(page);
});

test("of two gamepads, the one that joins is the second player's, also after the first is plugged in again", {
  tags: "full",
}, async () => {
  function plugInTwo() {
    window.pads = ["one", "two"].map((id) => ({ id, mapping: "standard", axes: [], buttons: [] }));
    navigator.getGamepads = () => window.pads;
  }
  const page = await openArcade("?seed=1#/peach", { initScripts: [plugInTwo] });
  const use = (index) => page.evaluate((at) => (window.pad = window.pads[at]), index);
  await join(page, "Gamepad");
  await use(0);
  await tapPad(page, "A");
  await button(page, "Done").click();
  await start(page);
  await page.evaluate(() => (window.pads[1] = { ...window.pads[1], id: "another" }));
  await wait(page, 0.1);
  await button(page, "Players").click();
  await page.keyboard.press("Escape");
  await button(page, "Resume").click();
  await holdPad(page, ["left"]);
  await use(1);
  await holdPad(page, ["right"], 0.2);
  expect(await lastButtons(page, peach)).toEqual([Button.Right, Button.Left]);
});

test("on a phone the bot takes the second place, through a rewind and a reload", {
  tags: "full",
}, async () => {
  const page = await openArcade("?seed=1#/pacmen", { viewport: { width: 375, height: 667 }, touch: true });
  await join(page, "Bot");
  await button(page, "Done").tap();
  await start(page);
  const score = async () => Number(await readout(page, "Score"));
  await expect.poll(() => wait(page, 1).then(score), { timeout: 30_000 }).toBeGreaterThan(0);
  const touch = await fingersOn(page);
  await touch("touchStart", "Rewind");
  await wait(page, 30);
  await touch("touchEnd");
  expect(await score()).toBe(0);
  await wait(page, 0.25);
  const { marks, category } = await savedRun(page, pacmen);
  expect([marks.toSorted(), category.players]).toEqual([["partner", "rewind"], 2]);

  page.on("dialog", (question) => question.accept());
  await page.reload();
  await button(page, /^Continue/).tap();
  await button(page, "Resume").tap();
  await expect.poll(() => wait(page, 1).then(score), { timeout: 30_000 }).toBeGreaterThan(0);
});

test("Endless and the editor's Play take two, on keys of their own choosing", { tags: "full" }, async () => {
  const page = await openArcade("?seed=1#/peach", { viewport: { width: 1280, height: 720 } });
  await join(page, "Keyboard");
  await button(page, "Done").click();
  await page.getByRole("link", { name: "Settings" }).click();
  await button(page, "P2 Move left, key 1: Left").click();
  await page.keyboard.press("KeyJ");
  await page.goBack();
  await button(page, "Endless").click();
  await dialog(page, "How to play").getByRole("button", { name: "Play" }).click();
  await hold(page, ["KeyD", "KeyJ"], 0.25);
  expect(await lastButtons(page, peach)).toEqual([Button.Right, Button.Left]);

  await page.evaluate(() => (location.hash = "#/editor"));
  await button(page, "More play").waitFor();
  await wait(page, 0.1);
  await page.locator(".try").click();
  expect(await statusOf(page, 2)).toBe("P2");
});
