import type { Page } from "playwright-core";

/** A row and a column, from 0. */
type Place = readonly [row: number, column: number];

/** The level's left and top on the board, and a cell's side, in CSS pixels. */
export async function viewOf(page: Page): Promise<number[]> {
  return (await page.locator(".board canvas").getAttribute("data-view")).split(",").map(Number);
}

/** The middle of a cell, in the window. */
export async function pointAt(page: Page, [row, column]: Place) {
  // The board sizes itself in the frame after it appears.
  await page.locator(".board canvas[width]").waitFor();
  const box = await page.locator(".board canvas").boundingBox();
  const [left, top, cell] = await viewOf(page);
  return { x: box.x + left + (column + 0.5) * cell, y: box.y + top + (row + 0.5) * cell };
}

/** Drags the mouse through cells; one cell is a click. */
export async function drag(page: Page, places: Place[], button = "left") {
  for (const [index, place] of places.entries()) {
    const { x, y } = await pointAt(page, place);
    await page.mouse.move(x, y);
    if (index === 0) await page.mouse.down({ button });
  }
  await page.mouse.up({ button });
}

/** Waits for the open level to have this verdict, and gives the words about it. */
export function verdictIs(page: Page, verdict: string): Promise<string> {
  return page.locator(`.verdict[data-verdict="${verdict}"]`).innerText();
}
