import { stars } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { expectAccessible } from "../harness.ts";
import {
  BOMB_IS_OUT,
  bombOf,
  button,
  dialog,
  focused,
  hold,
  modeOf,
  onScreen,
  openArcade,
  playDrawn,
  reachPrompt,
  readout,
  resume,
  runFrames,
  savedRun,
  start,
  wait,
} from "./player.ts";

const NAME = "Zoë pad שלום 🌟 <b>";

test("from the empty-name error through a clicked bomb to game over, and Restart", async () => {
  const page = await openArcade("?seed=5#/stars");
  const nameBox = page.getByLabel("Username");
  for (const blank of ["", "   "]) {
    await nameBox.fill(blank);
    await button(page, "Start").click();
    expect(await page.getByRole("alert").innerText()).toBe("Please enter a username to start.");
  }
  await expectAccessible(page);
  await nameBox.clear();
  await nameBox.pressSequentially(NAME);
  await start(page);
  expect(await readout(page, "Player")).toBe(NAME);

  await wait(page, 11);
  const { game, replay } = await savedRun(page, stars);
  expect(replay.inputs, "typing pressed no game key").toEqual([[660, 0]]);
  await page.mouse.click(...(await onScreen(page, game.view, bombOf(game))));
  await wait(page, 0.1);
  expect(bombOf((await savedRun(page, stars)).game)).toBeUndefined();
  await expectAccessible(page);

  while ((await modeOf(page)) === "playing") await wait(page, 10);
  const { score } = await savedRun(page, stars);
  const box = await reachPrompt(page, "Game over");
  expect(await box.locator("dd").allInnerTexts()).toEqual([NAME, `${score}`, await readout(page, "Level")]);
  await expectAccessible(page);
  expect(await box.innerText()).toMatch(/Best \d+, survived \d\d:\d\d.*Rank 1/s);
  await button(page, "OK").click();
  expect(await nameBox.inputValue()).toBe(NAME);

  await nameBox.press("Enter");
  await expect.poll(() => modeOf(page)).toBe("playing");
  await wait(page, 1);
  await button(page, "Restart").click();
  expect(await nameBox.inputValue()).toBe(NAME);
  expect(await focused(page), "Enter begins a new game").toBe("Start");
  await resume(page);
  expect((await savedRun(page, stars)).game.tick).toBe(60);
});

test.each([
  [1, 1280, 720],
  [1.25, 1100, 900],
  [1.5, 700, 1000],
  [2, 900, 620],
])(
  "at pixel ratio %f in a window of %i x %i, a click lands on the right spot",
  { tags: "full" },
  async (pixelRatio, width, height) => {
    const page = await playDrawn(stars, {}, { pixelRatio, viewport: { width, height } });
    const spots = [
      { x: 30, y: 740 },
      { x: 512, y: 300 },
      { x: 1000, y: 20 },
    ];
    for (const spot of spots)
      await page.mouse.click(...(await onScreen(page, { width: 1024, height: 768 }, spot)));
    await wait(page, 0.1);
    const clicks = (await savedRun(page, stars)).replay.inputs.filter((input) => input.length > 2);
    const misses = clicks.map(([, , x, y], index) => Math.hypot(x - spots[index].x, y - spots[index].y));
    expect(misses).toHaveLength(spots.length);
    expect(Math.max(...misses)).toBeLessThan(2);
  },
);

test("Pause freezes everything, the bomb click included", { tags: "full" }, async () => {
  const page = await playDrawn(stars, BOMB_IS_OUT);
  const { game } = await savedRun(page, stars);
  await button(page, "Pause").click();
  const [clientX, clientY] = await onScreen(page, game.view, bombOf(game));
  await page.locator(".playfield").dispatchEvent("pointerdown", { clientX, clientY });
  await page.keyboard.press("KeyO");
  await wait(page, 10);
  await dialog(page, "Paused").getByRole("button", { name: "Resume" }).click();
  await wait(page, 0.1);
  expect((await savedRun(page, stars)).replay.inputs).toEqual([[game.tick + 6, 0]]);
});

test("keys steer a crosshair and click there", { tags: "full" }, async () => {
  const page = await playDrawn(stars, {});
  await hold(page, ["KeyJ", "KeyI"], 0.1);
  await page.keyboard.press("KeyO");
  await runFrames(page, 1, 1000 / 60);
  const [, , x, y] = (await savedRun(page, stars)).replay.inputs.at(-1);
  expect(512 - x).toBeGreaterThan(40);
  expect(y - 384).toBeGreaterThan(40);
});
