import { pacmen, peach } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { settle } from "../embed/page.ts";
import { button, hold, openArcade, playDrawn, runFrames, wait } from "./player.ts";

function countPictures() {
  window.pictures = 0;
  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (...parameters) {
    window.pictures++;
    drawImage.apply(this, parameters);
  };
}

/** Whether anything is drawn from the start of `act` until a few frames after it. */
async function draws(page, act = async () => {}) {
  await page.evaluate(() => (window.pictures = 0));
  await act();
  await runFrames(page, 3, 16);
  return page.evaluate(() => window.pictures > 0);
}

test("a paused game or replay is drawn again only when something changes", async () => {
  const page = await playDrawn(peach, {}, { initScripts: [countPictures] });
  await hold(page, ["ArrowRight"], 0.5);
  expect(await draws(page)).toBe(true);
  await page.keyboard.press("KeyP");
  await wait(page, 1);
  expect(await draws(page)).toBe(false);
  expect(
    await draws(page, () => page.setViewportSize({ width: 700, height: 640 }).then(() => settle(page))),
  ).toBe(true);

  await button(page, "Watch replay").click();
  await button(page, "Step forward").click();
  await settle(page);
  await wait(page, 1);
  expect(await draws(page)).toBe(false);
  expect(await draws(page, () => button(page, "Step forward").click())).toBe(true);
});

test("no style is animated behind the pause menu", { tags: "full" }, async () => {
  const page = await playDrawn(pacmen, {}, { context: {} });
  await page.keyboard.press("KeyP");
  await wait(page, 1);
  const running = () => document.getAnimations().filter(({ playState }) => playState === "running").length;
  await expect.poll(() => page.evaluate(running), { timeout: 5000 }).toBe(0);
});

test("the home page rests under reduced motion, and out of sight", { tags: "full" }, async () => {
  const page = await openArcade("", { initScripts: [countPictures], context: {} });
  const isDrawing = () => expect.poll(() => settle(page).then(() => draws(page)), { timeout: 20_000 });
  await isDrawing().toBe(true);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await isDrawing().toBe(false);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await isDrawing().toBe(true);
  await page.addStyleTag({ content: ".cards { margin-top: 200vh }" });
  await isDrawing().toBe(false);
});
