import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import { Viewport } from "../../src/screens/editor/model/viewport.ts";
import { at } from "./support.ts";

function viewOf(side: number): Viewport {
  const view = new Viewport(() => ({ rows: side, columns: side }));
  view.size.value = { width: 800, height: 600, ratio: 1 };
  return view;
}

test.each([1, 32, 256])("a level of %i cells a side is shown whole, and again after zooming out", (side) => {
  const view = viewOf(side);
  const whole = { row: 0, column: 0, rows: side, columns: side };
  expect(view.area).toEqual(whole);
  view.zoom(8, { x: 10, y: 10 });
  view.zoom(1 / 100);
  expect([view.area, view.isFitted]).toEqual([whole, true]);
});

test("zooming keeps the cell under the pointer", () => {
  const view = viewOf(256);
  const pointer = { x: 301, y: 201 };
  const cell = view.cellAt(pointer);
  for (let notch = 0; notch < 12; notch++) view.zoom(1.26, pointer);
  expect([view.cellAt(pointer), view.cell]).toEqual([cell, 32]);
});

test("the level cannot be dragged out of sight", () => {
  const view = viewOf(32);
  view.pan(-1e6, 1e6);
  expect(view.area).toMatchObject({ row: 0, rows: 17, column: 9, columns: 23 });
});

test("the view follows the pen", () => {
  const view = viewOf(256);
  view.zoom(16);
  view.reveal(at(255, 0));
  expect(view.cornerOf(at(255, 0))).toEqual({ x: 0, y: 600 - view.cell });
});

test("a level of another size is shown whole", () => {
  const extent = signal({ rows: 32, columns: 32 });
  const view = new Viewport(() => extent.value);
  view.size.value = { width: 800, height: 600, ratio: 1 };
  view.zoom(4);
  extent.value = { rows: 32, columns: 32 };
  expect(view.isFitted).toBe(false);
  extent.value = { rows: 16, columns: 200 };
  expect(view.area).toEqual({ row: 0, column: 0, rows: 16, columns: 200 });
});

function scrollingView(extent, start = at(250, 3)): Viewport {
  const view = new Viewport(() => extent.value, { levelKey: () => 0, start: () => start });
  view.size.value = { width: 800, height: 600, ratio: 1 };
  return view;
}

test("a long level opens at its start, large enough to draw on, and keeps its view as it grows", () => {
  const extent = signal({ rows: 256, columns: 2000 });
  const view = scrollingView(extent);
  expect([view.cell, view.left, view.area.row + view.area.rows]).toEqual([18, 8, 256]);
  view.centreOn(at(100, 1500));
  extent.value = { rows: 256, columns: 2048 };
  expect(view.cellAt({ x: 400, y: 300 })).toEqual(at(100, 1500));
});

test("zooming out of the largest level stays where it was, and stops before painting would be slow", () => {
  const view = scrollingView(signal({ rows: 256, columns: 2048 }));
  view.centreOn(at(100, 1500));
  view.fit();
  expect([view.isFitted, view.canShowAll, view.cellAt({ x: 400, y: 300 }).column]).toEqual([
    true,
    false,
    1500,
  ]);
  expect(view.area.rows * view.area.columns).toBeLessThan(256 * 256);
});
