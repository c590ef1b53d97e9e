// @module-tag full
import { expect, test } from "vitest";
import { button, openArcade } from "../arcade/player.ts";
import { expectAccessible } from "../harness.ts";
import { openEditor } from "./author.ts";
import { verdictIs } from "./board.ts";

/** Whether all of an element is in the window, with nothing over it. */
function isInFullSight(element) {
  element.style.pointerEvents = "auto";
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const isOnTop = (x) => element.contains(document.elementFromPoint(x, (top + bottom) / 2));
  const isWhole = element.scrollWidth <= element.clientWidth && isOnTop(left + 1) && isOnTop(right - 1);
  element.style.pointerEvents = "";
  return top >= 0 && bottom <= innerHeight && isWhole;
}

test.for([
  [1280, 720],
  [375, 667],
  [844, 390],
  [320, 568],
])(
  "at %i x %i a number that is not applied has its sign in sight, and moves nothing",
  async ([width, height]) => {
    const page = await openArcade("#/editor", { viewport: { width, height } });
    const swap = () => width < 980 && button(page, "Levels and files").click();
    await verdictIs(page, "beatable");
    await swap();
    await button(page, "Rules").click();
    const before = await button(page, "Rules").boundingBox();
    await page.getByLabel("Rise ticks", { exact: true }).fill("1000");
    const sign = page.getByText("Rise ticks not applied");
    expect([await sign.evaluate(isInFullSight), await button(page, "Rules").boundingBox()]).toEqual([
      true,
      before,
    ]);
    await expectAccessible(page);
    await button(page, "Levels").click();
    expect(await sign.evaluate(isInFullSight)).toBe(true);
    await swap();
    expect(await sign.evaluate(isInFullSight)).toBe(true);
  },
);

test("what is no number leaves its box at the next edit, with the sign", async () => {
  const page = await openEditor("Pacmen");
  const box = page.getByLabel("Seconds", { exact: true });
  await box.pressSequentially("e");
  await page.getByText("Seconds not applied").waitFor();
  await button(page, "Duplicate level").click();
  expect([
    await box.evaluate((input) => input.validity.badInput),
    await page.locator(".kept").innerText(),
  ]).toEqual([false, "Saved"]);
});
