import { Button, createGame, pacmen, peach, stars } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { corridor, openField, peachLevel } from "../../play/drawn-levels.ts";
import { fingersOn, holdPad, middleOf, tapPad, withPad } from "./devices.ts";
import {
  button,
  dialog,
  focused,
  hold,
  lastButtons,
  modeOf,
  openArcade,
  playDrawn,
  reachPrompt,
  start,
  USUAL_BROWSER,
  wait,
} from "./player.ts";

const deadly = () => ({ levels: [peachLevel("@  G#   F")] });
const phone = (width, height) => ({ viewport: { width, height }, touch: true });

/** Presses again and again, from the death until well after its prompt has opened. */
async function mash(page, press) {
  for (let count = 0; count < 6; count++) {
    await press();
    await wait(page, 0.25);
  }
  expect(await dialog(page, "Life lost").innerText()).toContain("Continue");
}

test("a thumb that goes on tapping Right answers no prompt, and a tap after a lull does", async () => {
  const page = await playDrawn(peach, deadly(), phone(375, 480));
  const middle = await middleOf(page, "Move right");
  const right = { x: middle.x, y: middle.y - 12 };
  const touch = await fingersOn(page);
  await touch("touchStart", "Move right");
  await expect.poll(() => wait(page, 0.5).then(() => modeOf(page))).toBe("prompt");
  await touch("touchEnd");
  await mash(page, () => page.touchscreen.tap(right.x, right.y));
  const under = await page.evaluate(
    ({ x, y }) => document.elementFromPoint(x, y).closest("button").textContent,
    right,
  );
  expect(under, "a button lies under the thumb").toBeTruthy();
  await wait(page, 0.75);
  // A double tap is told by the real clock, which frames do not move.
  await page.waitForTimeout(750);
  await page.touchscreen.tap(right.x, right.y);
  await dialog(page, "Life lost").waitFor({ state: "detached" });
});

test("in Catching Stars, tapping the playfield as the game ends presses nothing in Game over", {
  tags: "full",
}, async () => {
  const idle = createGame(stars, { seed: 1 });
  while (idle.phase === "playing") idle.step();
  const page = await playDrawn(stars, { ticks: idle.tick - 5 }, phone(375, 667));
  const over = dialog(page, "Game over");
  const field = await page.locator(".playfield").boundingBox();
  const spot = [field.x + field.width / 2, field.y + field.height * 0.9];
  await wait(page, 0.25);
  for (let count = 0; count < 8; count++) {
    await page.touchscreen.tap(...spot);
    await wait(page, 0.25);
  }
  const under = await page.evaluate(
    (at) => document.elementFromPoint(...at).closest("button")?.textContent,
    spot,
  );
  expect(under, "a button lies under the finger").toBeTruthy();
  expect([await modeOf(page), await over.isVisible()]).toEqual(["prompt", true]);
});

test("Fire and a pad's Jump, pressed again and again, answer no prompt, but Enter does at once", async () => {
  const page = await playDrawn(peach, deadly(), withPad);
  await holdPad(page, ["right"], 1);
  await mash(page, () => tapPad(page, "A"));
  await mash(page, () => page.keyboard.press("Space"));
  await page.keyboard.press("Enter");
  expect(await modeOf(page)).toBe("playing");
});

test("beside the name box a tapped Z is a letter, and a held one rewinds and writes nothing", {
  tags: "full",
}, async () => {
  const page = await playDrawn(peach, { levels: [peachLevel("@M")] });
  const storedName = () => page.evaluate(() => JSON.parse(localStorage["tick-arcade:settings"]).data.name);
  await hold(page, ["ArrowRight"], 0.25);
  await reachPrompt(page, "You win!");
  await page.keyboard.type("Liz");
  expect([await modeOf(page), await storedName()]).toEqual(["prompt", "Liz"]);
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("z");
  expect([await modeOf(page), await storedName()]).toEqual(["rewinding", "Liz"]);
  await wait(page, 0.5);
  await page.keyboard.up("z");
  await hold(page, ["ArrowRight"], 0.25);
  await reachPrompt(page, "You win!");
  await page.keyboard.type("zed");
  expect([await modeOf(page), await storedName()]).toEqual(["prompt", "zed"]);
});

test("a swap of keys is told, Cancel takes Enter, and the arrows still work the pause menu", {
  tags: "full",
}, async () => {
  const page = await playDrawn(peach, { levels: [openField()] });
  await page.keyboard.press("p");
  await button(page, "Settings").click();
  await button(page, "Jump, key 1: Up").click();
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await button(page, "Jump, key 1: Up").click();
  await page.keyboard.press("z");
  expect(await page.locator(".toast").innerText()).toMatch(/Jump is now Z. Rewind.* is now Up/);
  await button(page, "Back").click();
  await dialog(page, "Paused").waitFor();
  await page.keyboard.press("ArrowUp");
  expect([await modeOf(page), await focused(page)]).toEqual(["paused", "Save and quit"]);
});

test("a second finger pauses while the first runs", { tags: "full" }, async () => {
  const page = await playDrawn(peach, { levels: [openField()] }, phone(375, 667));
  const touch = await fingersOn(page);
  await touch("touchStart", "Move right");
  await touch("touchStart", "Move right", "Pause");
  await touch("touchEnd");
  await dialog(page, "Paused").waitFor();
});

test("the keypad's arrows move the hero, Ctrl attacks on the run, and Ctrl+R is left to the browser", {
  tags: "full",
}, async () => {
  const page = await playDrawn(pacmen, { levels: [corridor()] });
  await hold(page, ["Control", "Numpad6"], 0.1);
  expect(await lastButtons(page, pacmen)).toBe(Button.Right | Button.Fire);
  const isLeftAlone = await page.evaluate(() => {
    const ctrlR = { code: "KeyR", key: "r", ctrlKey: true, bubbles: true, cancelable: true };
    return document.activeElement.dispatchEvent(new KeyboardEvent("keydown", ctrlR));
  });
  await wait(page, 0.02);
  expect([isLeftAlone, await lastButtons(page, pacmen)]).toEqual([true, 0]);
});

test("play pauses behind another dialog, and its menu waits for that one to close", {
  tags: "full",
}, async () => {
  const page = await playDrawn(peach, { levels: [openField()] });
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["{"], "broken.replay.json"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await page.getByRole("dialog").waitFor();
  await wait(page, 0.1);
  expect([await modeOf(page), await dialog(page, "Paused").count()]).toEqual(["paused", 0]);
  await page.keyboard.press("Escape");
  await wait(page, 0.1);
  await dialog(page, "Paused").waitFor();
});

test("play pauses while the WebGL context is lost", { tags: "full" }, async () => {
  const page = await openArcade("?renderer=webgl#/peach", USUAL_BROWSER);
  await start(page);
  await page.locator(".playfield canvas").evaluate((canvas) => {
    (canvas.getContext("webgl2") ?? canvas.getContext("webgl"))
      .getExtension("WEBGL_lose_context")
      .loseContext();
    return new Promise((lost) => canvas.addEventListener("webglcontextlost", lost));
  });
  await wait(page, 0.02);
  expect(await modeOf(page)).toBe("paused");
});

test("a double click makes one copy", { tags: "full" }, async () => {
  const page = await openArcade("#/editor", { viewport: { width: 1440, height: 800 } });
  await button(page, "Duplicate level").dblclick();
  expect(await page.locator(".campaign-levels li").count()).toBe(2);
});

test.each([
  ["click", { viewport: { width: 1366, height: 625 } }],
  ["tap", phone(844, 390)],
])(
  "the second half of a double %s presses nothing on the next screen",
  { tags: "full" },
  async (how, options) => {
    const page = await playDrawn(peach, deadly(), options);
    await page.keyboard.press("KeyP");
    const quit = await button(page, "Save and quit").boundingBox();
    const [x, y] = [quit.x + quit.width * 0.8, quit.y + quit.height * 0.95];
    if (how === "click") await page.mouse.dblclick(x, y);
    else {
      // Stamped, so that a slow machine does not make two taps of it.
      const devtools = await page.context().newCDPSession(page);
      const startSeconds = Date.now() / 1000;
      for (const [index, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
        const touchPoints = type === "touchStart" ? [{ x, y }] : [];
        await devtools.send("Input.dispatchTouchEvent", {
          type,
          touchPoints,
          timestamp: startSeconds + index * 0.06,
        });
      }
    }
    await page.locator(".play").waitFor({ state: "detached" });
    const isLink = await page.evaluate(([x, y]) => !!document.elementFromPoint(x, y).closest("a"), [x, y]);
    expect([isLink, await page.evaluate(() => location.hash)]).toEqual([true, "#/peach"]);
  },
);

test("without a layout map the help says what it assumes, then learns the keyboard and keeps it", {
  tags: "full",
}, async () => {
  const hideLayout = () => Object.defineProperty(navigator, "keyboard", { value: undefined });
  const page = await openArcade("#/peach/help", { initScripts: [hideLayout] });
  const text = () => page.locator(".screen").innerText();
  await expect.poll(text).toContain("US keyboard");
  await page.evaluate(() => dispatchEvent(new KeyboardEvent("keydown", { code: "KeyW", key: "z" })));
  expect(await text()).toMatch(/Rewind \(hold\)\s+W/);
  await page.reload();
  await expect.poll(text).toMatch(/Rewind \(hold\)\s+W/);
});

test.each([
  [1366, 625],
  [375, 667],
  [844, 390],
  [375, 320],
])(
  "at %i x %i a dialog keeps its buttons in sight, and marks what it hides",
  { tags: "full" },
  async (width, height) => {
    const page = await playDrawn(peach, { levels: [peachLevel("@M")] }, { viewport: { width, height } });
    await hold(page, ["ArrowRight"], 0.25);
    const prompt = await reachPrompt(page, "You win!");
    expect(await prompt.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
    await expect
      .poll(() => prompt.locator(".dialog-body").getAttribute("data-more"))
      .toMatch(height > 320 ? /^$/ : /below|above/);
  },
);
