import { Button, peach } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { openField, peachLevel } from "../../play/drawn-levels.ts";
import { expectAccessible } from "../harness.ts";
import {
  button,
  dialog,
  hold,
  lastButtons,
  modeOf,
  openArcade,
  playDrawn,
  reachPrompt,
  readout,
  runFrames,
  savedRun,
  start,
  USUAL_BROWSER,
  wait,
} from "./player.ts";

test("keys run and jump Peach to the flag, and on to Mario and the high scores", async () => {
  const page = await playDrawn(peach, { levels: [peachLevel("@  I     F"), peachLevel("@    M")] });
  await hold(page, ["ArrowRight", "ArrowUp"], 0.25);
  await hold(page, ["ArrowRight"], 2);
  await reachPrompt(page, "Level complete!");
  expect(await readout(page, "Score")).toBe("001000");
  await expectAccessible(page);

  await page.keyboard.press("Enter");
  expect(await page.locator(".announcements").first().innerText()).toContain("Level 2.");
  await hold(page, ["KeyD"], 1);
  const victory = await reachPrompt(page, "You win!");
  expect(await victory.innerText()).toMatch(/Score\s+2000/);
  await expectAccessible(page);
  await page.keyboard.type("Pizza wars");
  await page.keyboard.press("Enter");

  await button(page, "Levels").click();
  expect(await button(page, "Level 2 Pipe Organ").isEnabled()).toBe(true);
  expect(await button(page, "Level 3 Star Run, locked").isEnabled()).toBe(false);
  await expectAccessible(page);
  expect(await button(page, "Level 2 Pipe Organ").innerText()).toBe("2 Pipe Organ");
  await button(page, "Level 2 Pipe Organ").click();
  await page.locator(".play").waitFor();
  await page.locator(".stage").waitFor();
  await wait(page, 0.25);
  expect(await page.locator(".level-caption").innerText()).toBe("Level 2: Pipe Organ");
  await dialog(page, "How to play").getByRole("button", { name: "Play" }).click();
  await wait(page, 3);
  expect(await page.locator(".level-caption").isVisible()).toBe(false);
  expect(await readout(page, "Level")).toBe("2");

  await page.evaluate(() => location.assign("#/peach/scores"));
  expect(await page.getByRole("row").nth(1).innerText()).toMatch(/^1\s+Pizza wars\s+Won\s+2000$/);
  await expectAccessible(page);
});

test("losing three lives ends the game, and leaves nothing to continue", async () => {
  const page = await playDrawn(peach, { levels: [peachLevel("@  G#   F")] });
  for (const lives of ["2", "1"]) {
    await hold(page, ["ArrowRight"], 1);
    await reachPrompt(page, "Life lost");
    expect(await readout(page, "Lives")).toBe(lives);
    await page.keyboard.press("Enter");
  }
  expect(await page.locator(".announcements").first().innerText()).toContain("Lives: 1.");
  await hold(page, ["ArrowRight"], 1);
  await reachPrompt(page, "Game over");
  await expectAccessible(page);
  await button(page, "OK").click();
  await button(page, "Start").waitFor();
  expect(await button(page, /^Continue/).count()).toBe(0);
});

test("a fire key that is still down when a prompt opens does not answer it", { tags: "full" }, async () => {
  const page = await playDrawn(peach, { levels: [peachLevel("@  G#   F")] }, USUAL_BROWSER);
  await page.keyboard.down("Space");
  await hold(page, ["ArrowRight"], 1);
  await reachPrompt(page, "Life lost");
  await page.keyboard.down("Space");
  await page.keyboard.up("Space");
  expect(await modeOf(page)).toBe("prompt");
});

test("a key that goes down just after the last move does not type into the name box", {
  tags: "full",
}, async () => {
  const page = await playDrawn(peach, { levels: [peachLevel("@M")] });
  await hold(page, ["ArrowRight"], 0.25);
  expect(await modeOf(page)).toBe("prompt");
  await page.keyboard.down("KeyD");
  await reachPrompt(page, "You win!");
  await page.keyboard.down("KeyD");
  await page.keyboard.up("KeyD");
  await page.keyboard.type("Ed");
  expect(await page.getByLabel("Your name").inputValue()).toBe("Ed");
});

test("losing the focus pauses and releases every key", { tags: "full" }, async () => {
  const page = await playDrawn(peach, { levels: [openField()] });
  await page.keyboard.down("ArrowRight");
  await wait(page, 0.25);
  expect(await lastButtons(page, peach)).toBe(Button.Right);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await wait(page, 1);
  expect((await savedRun(page, peach)).game.tick).toBe(6);
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await wait(page, 0.25);
  expect((await savedRun(page, peach)).replay.inputs.at(-1)).toEqual([5, 0]);
});

test("a key shows on screen within two frames, before any tick has heard of it", {
  tags: "full",
}, async () => {
  const page = await playDrawn(peach, { levels: [openField()] });
  const pictureAfter = async (frames, frameMs) => {
    await runFrames(page, frames, frameMs);
    return page.locator(".playfield canvas").screenshot();
  };
  for (const key of ["ArrowRight", "ArrowLeft", "ArrowUp"]) {
    await wait(page, 0.25);
    const { tick } = (await savedRun(page, peach)).game;
    const still = await pictureAfter(1, 5);
    expect(still.equals(await pictureAfter(1, 5)), "nothing moves by itself").toBe(true);
    await page.keyboard.press(key);
    expect(still.equals(await pictureAfter(2, 50 / 3)), key).toBe(false);
    expect((await savedRun(page, peach)).game.tick).toBe(tick);
    await runFrames(page, 1, 50 - 10 - 100 / 3);
  }
});

test("each run has a fresh seed, unless the address fixes it", { tags: "full" }, async () => {
  const page = await openArcade("?seed=42#/peach");
  const seedOfRun = async () => {
    await page.locator("[data-mode=playing]").waitFor();
    await wait(page, 0.1);
    await page.keyboard.press("KeyP");
    await button(page, "Save and quit").click();
    return (await savedRun(page, peach)).replay.seed;
  };
  await start(page);
  expect(await seedOfRun()).toBe(42);
  await page.evaluate(() => history.replaceState(null, "", "?#/peach"));
  const seeds = new Set([42]);
  for (let run = 0; run < 2; run++) {
    await button(page, "Start").click();
    seeds.add(await seedOfRun());
  }
  expect(seeds.size).toBe(3);
});
