import { Button, pacmen, peach } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { holdPad, tapPad, withPad } from "./devices.ts";
import {
  button,
  dialog,
  hold,
  modeOf,
  openArcade,
  readout,
  resume,
  savedRun,
  start,
  wait,
} from "./player.ts";

async function lastButtons(page, game) {
  const { replay } = await savedRun(page, game);
  return [replay, ...replay.otherPlayers].map(({ inputs }) => inputs.at(-1)[1]);
}

async function join(page, how, label = "1 player") {
  await button(page, label).click();
  await button(page, how).click();
  if (how === "Gamepad") await tapPad(page, "A");
  await button(page, "Done").click();
}

async function goTo(page, game) {
  await page.evaluate((hash) => (location.hash = hash), `#/${game.name}`);
  await page.getByRole("heading", { name: game.title }).waitFor();
}

test("a friend keeps their seat though the bot was chosen in another game", async () => {
  const page = await openArcade("?seed=1#/peach");
  await join(page, "Keyboard");
  await start(page);
  await wait(page, 0.5);
  await button(page, "Pause").click();
  await button(page, "Save and quit").click();
  await goTo(page, pacmen);
  await join(page, "Bot", "2 players");
  await goTo(page, peach);
  await resume(page);
  await hold(page, ["ArrowLeft"], 0.25);
  expect(await lastButtons(page, peach)).toEqual([0, Button.Left]);
  expect((await savedRun(page, peach)).marks).toEqual([]);
});

test("after a reload, each pad still steers its own player, whichever is pressed first", {
  tags: "full",
}, async () => {
  function plugInTwo() {
    window.pads = [0, 1].map(() => ({ id: "Twin", mapping: "standard", axes: [], buttons: [] }));
    window.pad = window.pads[1];
    navigator.getGamepads = () => window.pads;
  }
  const page = await openArcade("?seed=1#/peach", { initScripts: [plugInTwo] });
  const use = (index) => page.evaluate((at) => (window.pad = window.pads[at]), index);
  await join(page, "Gamepad");
  await start(page);
  await wait(page, 0.5);
  page.on("dialog", (question) => question.accept());
  await page.reload();
  await resume(page);
  await use(0);
  await holdPad(page, ["right"]);
  await use(1);
  await holdPad(page, ["left"], 0.2);
  expect(await lastButtons(page, peach)).toEqual([Button.Right, Button.Left]);
});

test("a pad does nothing while another window has the focus, nor does a button still held as it comes back", {
  tags: "full",
}, async () => {
  const page = await openArcade("?seed=1#/peach", withPad);
  const focus = (isHere) =>
    page.evaluate((here) => {
      document.hasFocus = () => here;
      dispatchEvent(new Event(here ? "focus" : "blur"));
    }, isHere);
  await start(page);
  await wait(page, 0.5);
  await focus(false);
  await wait(page, 1);
  await tapPad(page, "A", "Start", "B", "LB");
  await holdPad(page, ["Start"]);
  await focus(true);
  await wait(page, 0.5);
  expect([await modeOf(page), await dialog(page, "Paused").isVisible()]).toEqual(["paused", true]);
  await holdPad(page, []);
  await tapPad(page, "Start");
  expect(await modeOf(page)).toBe("playing");
});

test("one player's Retry says whom it waits for, and the pause menu says what Retry takes back", {
  tags: "full",
}, async () => {
  const page = await openArcade("?seed=1#/pacmen");
  await join(page, "Keyboard");
  await start(page);
  await hold(page, ["Backspace"], 0.5);
  const notice = page.getByText("Waiting for P1 to press Retry");
  expect(await notice.isVisible()).toBe(true);
  await hold(page, ["KeyR"], 0.5);
  expect(await notice.count()).toBe(0);
  await button(page, "Pause").click();
  expect(await dialog(page, "Paused").innerText()).toContain("points and lives");
});

test("the partner bot thinks in a worker, which play does not wait for and which ends with the screen", {
  tags: "full",
}, async () => {
  const page = await openArcade("?seed=1#/pacmen");
  let release = () => {};
  const held = new Promise((resolve) => (release = resolve));
  await page.context().route(/bot\.worker/, (route) => held.then(() => route.continue()));
  await join(page, "Bot");
  await start(page);
  await wait(page, 2);
  expect((await savedRun(page, pacmen)).game.status).toMatchObject({ tick: 120, score: 0 });
  release();
  const score = async () => Number(await readout(page, "Score"));
  await expect.poll(() => wait(page, 0.2).then(score), { timeout: 30_000, interval: 10 }).toBeGreaterThan(0);
  expect(page.workers()).toHaveLength(1);
  await button(page, "Pause").click();
  await button(page, "Save and quit").click();
  await expect.poll(() => page.workers()).toEqual([]);
});
