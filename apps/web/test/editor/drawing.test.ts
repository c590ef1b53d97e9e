import { orchard, pacmen, peach } from "@tick-arcade/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cellsOf, extentOf, newDrawing, paint, resize } from "../../src/screens/drafts/drawing.ts";
import { box, line, rectangle, region } from "../../src/screens/editor/model/shapes.ts";
import { at, maze } from "./support.ts";

const open = maze("     ", "     ", "     ");
const walled = maze("#####", "#a *#", "#####");
const walls = (drawing, cells) => paint(pacmen.format, drawing, cells, "#").grid;

test.each([peach, pacmen])("a new level of $name is valid", (game) => {
  const { format } = game;
  expect(format.read(format.write(newDrawing(game))).problems).toEqual([]);
});

test("a line, a rectangle and a box cover their cells, from any corner", () => {
  expect(walls(open, line(at(2, 4), at(0, 0)))).toEqual(["#    ", " ##  ", "   ##"]);
  expect(walls(open, rectangle(at(2, 0), at(0, 3)))).toEqual(["#### ", "#  # ", "#### "]);
  expect(walls(open, box(at(2, 4), at(1, 2)))).toEqual(["     ", "  ###", "  ###"]);
});

test("a line has no gap, and ends where it was asked to", () => {
  const cell = fc.record({ row: fc.nat(255), column: fc.nat(255) });
  const isUnbroken = fc.property(cell, cell, (from, to) => {
    const cells = line(from, to);
    const steps = cells.slice(1).map(({ row, column }, index) => {
      return Math.max(Math.abs(row - cells[index].row), Math.abs(column - cells[index].column));
    });
    expect([cells[0], cells.at(-1), steps.every((step) => step === 1)]).toEqual([from, to, true]);
  });
  fc.assert(isUnbroken, { seed: 1 });
});

test("a fill does not leak through a diagonal", () => {
  const split = maze("  #  ", " #   ", "#    ");
  expect(paint(pacmen.format, split, region(split, at(0, 0)), "*").grid).toEqual(["**#  ", "*#   ", "#    "]);
});

test("a fill covers the largest maze", () => {
  const largest = maze(...Array(256).fill(" ".repeat(256)));
  expect(region(largest, at(100, 100))).toHaveLength(256 * 256);
});

test("placing the player moves the player", () => {
  expect(paint(pacmen.format, walled, [at(1, 2)], "a").grid[1]).toBe("# a*#");
});

test("painting what is already there gives the same drawing", () => {
  expect(paint(pacmen.format, walled, [at(0, 0)], "#")).toBe(walled);
  expect(paint(pacmen.format, walled, [at(1, 1)], "a")).toBe(walled);
});

test("a ring that the game demands cannot be broken, and any stroke mends it", () => {
  const whole = newDrawing(peach);
  for (const char of " G@") expect(paint(peach.format, whole, [at(0, 5)], char)).toBe(whole);
  const holed = { ...whole, grid: whole.grid.with(0, ` ${whole.grid[0].slice(1)}`) };
  expect(paint(peach.format, holed, [at(0, 0)], "G")).toEqual(whole);
  expect(cellsOf(whole, "@")).toEqual([at(30, 3)]);
});

test("a maze's outer wall moves with its edge when it is resized", () => {
  const grown = resize(pacmen, walled, { rows: 4, columns: 7 });
  expect(grown.grid).toEqual(["#######", "#a *  #", "#     #", "#######"]);
  expect(resize(pacmen, grown, { rows: 3, columns: 5 }).grid).toEqual(walled.grid);
});

test("a maze with no outer wall grows by floor", () => {
  expect(resize(pacmen, maze("a*", "# "), { rows: 3, columns: 3 }).grid).toEqual(["a* ", "#  ", "   "]);
});

test("resizing gives exactly the size asked for", () => {
  const extent = fc.record({ rows: fc.integer({ min: 1, max: 9 }), columns: fc.integer({ min: 1, max: 9 }) });
  const fits = fc.property(extent, extent, (first, second) => {
    const resized = resize(pacmen, resize(pacmen, walled, first), second);
    expect(extentOf(resized)).toEqual(second);
    expect(resized.grid.join("")).toHaveLength(second.rows * second.columns);
  });
  fc.assert(fits, { seed: 1 });
});

test("a side-scroller starts under open sky, gains and loses rows there, and its ground goes on", () => {
  expect(orchard.parseLevel(orchard.format.write(newDrawing(orchard))).grid[0]).toBe(".".repeat(48));
  const level = { grid: ["..o", "@.F", "#.#"], seconds: 0 };
  expect(resize(orchard, level, { rows: 4, columns: 5 }).grid).toEqual([".....", "..o..", "@.F..", "#.###"]);
  expect(resize(orchard, level, { rows: 2, columns: 2 }).grid).toEqual(["@.", "#."]);
});
