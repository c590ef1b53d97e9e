import { expect, test } from "vitest";
import { button, openArcade } from "../arcade/player.ts";
import { verdictIs } from "./board.ts";

/** The controls that are shown, but smaller than a fingertip or beyond the window's sides. */
function tooSmall() {
  const scope = document.querySelector("dialog[open]") ?? document;
  return [...scope.querySelectorAll("button, a, input, select, .verdict-more")].flatMap((control) => {
    const { width, height, left, right } = control.getBoundingClientRect();
    const fits = Math.min(width, height) >= 44 && left >= 0 && right <= innerWidth;
    const name = control.ariaLabel ?? control.textContent;
    return fits || !control.checkVisibility() ? [] : `${name}: ${width} x ${height}`;
  });
}

test.for([
  [375, 667],
  [844, 390],
  [320, 568],
  [360, 740],
])("at %i x %i every control of the editor is at least 44 px", { tags: "full" }, async ([width, height]) => {
  const page = await openArcade("#/editor", { viewport: { width, height }, touch: true });
  const small = new Set();
  const look = async () => {
    for (const control of await page.evaluate(tooSmall)) small.add(control);
  };
  const swap = () => width < 980 && page.locator(".swap").click();
  await verdictIs(page, "beatable");
  await look();
  await swap();
  await look();
  await button(page, "Pacmen levels").click();
  await page
    .getByRole("button", { name: "Door", includeHidden: true })
    .first()
    .waitFor({ state: "attached" });
  if (!(await button(page, "Drafts").isVisible())) await swap();
  for (const name of ["Drafts", "New", "Export", "Share"]) {
    await button(page, name).click();
    await page.getByRole("dialog").waitFor();
    await look();
    await page.keyboard.press("Escape");
  }
  await button(page, "Rules").click();
  await look();
  await swap();
  await look();
  expect([...small]).toEqual([]);
});
