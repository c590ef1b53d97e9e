import { Button, pacmen, peach, stars } from "@tick-arcade/core";
import { describe, expect, test } from "vitest";
import { corridor, maze, openField, peachLevel } from "../../play/drawn-levels.ts";
import { expectAccessible } from "../harness.ts";
import { fingersOn } from "./devices.ts";
import {
  BOMB_IS_OUT,
  bombOf,
  button,
  dialog,
  lastButtons,
  modeOf,
  onScreen,
  openArcade,
  playDrawn,
  reachPrompt,
  savedRun,
  wait,
} from "./player.ts";

/** Lets a tick pass until the touches have reached it. */
const expectButtons = (page, definition, buttons) =>
  expect.poll(() => wait(page, 0.05).then(() => lastButtons(page, definition))).toBe(buttons);

test("a thumb that lifts off the pad does not press the prompt that opened under it", {
  tags: "full",
}, async () => {
  const phone = { viewport: { width: 360, height: 640 }, touch: true };
  const page = await playDrawn(peach, { levels: [peachLevel("@  G#   F")] }, phone);
  const touch = await fingersOn(page);
  await page.evaluate(() => {
    addEventListener("touchend", ({ defaultPrevented }) => (window.liftClicks = !defaultPrevented));
  });
  await touch("touchStart", "Move right");
  await expect.poll(() => wait(page, 1).then(() => modeOf(page))).toBe("prompt");
  await reachPrompt(page, "Life lost");
  await touch("touchEnd");
  // The browser clicks only after a brief touch, which a busy machine cannot promise.
  await expect.poll(() => page.evaluate(() => window.liftClicks)).toBe(false);
  expect(await modeOf(page)).toBe("prompt");
  expect(await page.locator(".direction-pad").getAttribute("data-held")).toBe("");
});

test.each([
  [360, 640, 2],
  [667, 340, 1],
])(
  "at %i x %i a timed maze's readouts keep clear of the buttons (rows: %i)",
  { tags: "full" },
  async (width, height, rows) => {
    const levels = [maze(["#####", "#a *#", "#####"], 90)];
    const page = await playDrawn(pacmen, { levels }, { viewport: { width, height }, touch: true });
    await wait(page, 0.1);
    const boxes = await Promise.all((await page.locator(".readout").all()).map((one) => one.boundingBox()));
    const buttons = await page.locator(".bar-buttons").boundingBox();
    expect(new Set(boxes.map(({ y }) => y)).size).toBe(rows);
    expect(boxes.filter((box) => box.y === boxes[0].y && box.x + box.width > buttons.x)).toEqual([]);
  },
);

describe.each([
  ["upright", { width: 360, height: 640 }],
  ["sideways", { width: 740, height: 340 }],
])("a phone held %s", (_, viewport) => {
  const phone = { viewport, touch: true };

  test("runs and jumps with two thumbs, and turns without lifting one", async () => {
    const page = await playDrawn(peach, { levels: [openField()] }, phone);
    const touch = await fingersOn(page);
    await touch("touchStart", "Move right", "Jump");
    await expectButtons(page, peach, Button.Right | Button.Jump);
    await touch("touchMove", "Move left", "Jump");
    await expectButtons(page, peach, Button.Left | Button.Jump);
    await touch("touchEnd");
    await expectButtons(page, peach, 0);
  });

  test("dashes, rewinds, pauses and retries, with every control in sight and clear of the field", async () => {
    const page = await playDrawn(pacmen, { levels: [corridor()] }, phone);
    const field = await page.locator(".playfield").boundingBox();
    for (const control of await page.locator(".play button, .readout:visible").all()) {
      const { x, y, width, height } = await control.boundingBox();
      expect([x >= 0, x + width <= viewport.width, y + height <= viewport.height]).toEqual([
        true,
        true,
        true,
      ]);
      const isClear =
        x + width <= field.x ||
        x >= field.x + field.width ||
        y + height <= field.y ||
        y >= field.y + field.height;
      expect(isClear).toBe(true);
      expect(Math.min(width, height)).toBeGreaterThanOrEqual((await control.getAttribute("type")) ? 44 : 0);
    }
    await expectAccessible(page);
    const touch = await fingersOn(page);
    await touch("touchStart", "Move up", "Dash");
    await expectButtons(page, pacmen, Button.Up | Button.Dash);
    await touch("touchEnd");

    await wait(page, 2);
    const { tick } = (await savedRun(page, pacmen)).game;
    await touch("touchStart", "Rewind");
    await expect.poll(() => modeOf(page)).toBe("rewinding");
    await wait(page, 0.5);
    await touch("touchEnd");
    await expect.poll(() => modeOf(page)).toBe("playing");
    expect((await savedRun(page, pacmen)).game.tick).toBe(tick - 60);

    await button(page, "Pause").tap();
    await button(page, "Retry level").tap();
    expect(await lastButtons(page, pacmen)).toBe(Button.Retry);
  });

  test("shows the pause menu and a high score whole, and the viewer's buttons in one row", {
    tags: "full",
  }, async () => {
    const page = await playDrawn(peach, { levels: [peachLevel("@M")] }, phone);
    const hiddenPx = () => page.getByRole("dialog").evaluate((box) => box.scrollHeight - box.clientHeight);
    await button(page, "Pause").tap();
    expect(await hiddenPx()).toBe(0);
    await button(page, "Resume").tap();
    await (await fingersOn(page))("touchStart", "Move right");
    await expect.poll(() => wait(page, 0.25).then(() => modeOf(page))).toBe("prompt");
    await reachPrompt(page, "You win!");
    expect(await hiddenPx()).toBe(0);

    await button(page, "Watch replay").click();
    await button(page, "Step back").waitFor();
    const tops = await page
      .locator(".transport button:not(.clip)")
      .evaluateAll((all) => all.map((one) => one.offsetTop));
    expect(tops).toEqual(Array(4).fill(tops[0]));
  });

  test("hits the bomb from the corner of a 44-pixel square", { tags: "full" }, async () => {
    const page = await playDrawn(stars, BOMB_IS_OUT, phone);
    const { game } = await savedRun(page, stars);
    const [x, y] = await onScreen(page, game.view, bombOf(game));
    const inward = (at, size) => (at < size / 2 ? 22 : -22);
    await page.touchscreen.tap(x + inward(x, viewport.width), y + inward(y, viewport.height));
    await wait(page, 0.1);
    expect(bombOf((await savedRun(page, stars)).game)).toBeUndefined();
  });

  test("taps from the home page to its own controls, and no page scrolls sideways", {
    tags: "full",
  }, async () => {
    const page = await openArcade("", phone);
    const overflow = () =>
      page.locator(".screen").evaluate((screen) => screen.scrollWidth - screen.clientWidth);
    expect(await overflow()).toBe(0);
    await page.getByRole("link", { name: /Super Pacmen/ }).tap();
    for (const name of ["Information", "Scores", "Runs", "Settings"]) {
      await page.getByRole("link", { name }).tap();
      await button(page, "Back").waitFor();
      expect(await overflow(), name).toBe(0);
      await button(page, "Back").tap();
    }
    await button(page, "Start").tap();
    expect(await dialog(page, "How to play").innerText()).not.toContain("Shift");
  });
});
