import type { Prefab } from "../../engine/prefab.ts";
import type { TileSet } from "../../engine/tile-set.ts";
import { type GridFormat, GridReader, type LegendEntry, legendTiles, type Sheet } from "../../levels/grid.ts";
import { legendWith } from "../../levels/legend.ts";
import { LevelError } from "../../levels/problems.ts";
import { endOfFilled, type FileData, firstFilled, readText } from "../../levels/text.ts";
import { type Header, numbersOn, readHeader, refuseLargeMaze } from "./header.ts";
import { MAX_SECONDS, MAX_SIDE } from "./units.ts";

/** The kinds that gift cells take in turn. Untimed levels leave out the last. */
const GIFTS = ["super-gift", "life-gift", "kill-gift", "time-gift"];

const NOTES = {
  door: "Keys open doors in the order of their numbers. Under a random door order they have none. Super mode breaks them.",
  key: "Opens the next door that is still shut.",
  gift: "Gifts take their kinds in turn, in reading order. A timed maze has four kinds, others three.",
};

const tileLegend: readonly LegendEntry[] = [
  { char: " ", label: "floor" },
  { char: "#", label: "wall", tile: "wall" },
  { char: "*", label: "cookie", tile: "cookie", goal: true },
  {
    char: "D",
    label: "door",
    tile: "door",
    ordered: ({ doorOrder }) => doorOrder !== "random",
    note: NOTES.door,
  },
  { char: "%", label: "key", tile: "key", note: NOTES.key },
  { char: "$", label: "gift", tile: GIFTS[0], note: NOTES.gift },
];

/** The maze format, with a character for each of these kinds that has one. */
export function formatFor(prefabs: readonly Prefab[], tiles: TileSet): GridFormat {
  const legend = legendWith(tileLegend, prefabs, tiles);
  return {
    legend,
    sides: [1, MAX_SIDE],
    ring: undefined,
    timed: true,
    maxSeconds: MAX_SECONDS,
    headerLines: 1,
    read: (data) => read(legend, data),
    write: ({ grid, seconds }) =>
      `${grid.length} ${grid[0].length} ${Math.max(seconds, 0)}\n${grid.join("\n")}\n`,
    tilesOf(drawing) {
      const kinds = drawing.seconds > 0 ? GIFTS.length : GIFTS.length - 1;
      let gifts = 0;
      return legendTiles(legend, "floor", drawing).map((row) =>
        row.map((name) => (name === GIFTS[0] ? GIFTS[gifts++ % kinds] : name)),
      );
    },
  };
}

function read(legend: readonly LegendEntry[], data: FileData): Sheet {
  const lines = readText(data).split("\n");
  const header = readHeader(lines);
  const top = header.sizes ? header.index + 1 : firstFilled(lines, header.index + 1);
  const below = lines.slice(top);
  const nextHeader = findNextHeader(below);
  const body = nextHeader < 0 ? below : below.slice(0, nextHeader);
  const drawn = body.slice(0, endOfFilled(body)).map((line) => line.trimEnd());
  const isAllFloor = header.sizes !== undefined && body[0]?.length === header.sizes[1];
  if (drawn.length === 0 && !isAllFloor) {
    const faults = header.fault ? [{ line: header.index + 1, column: 1, message: header.fault }] : [];
    const noGrid = { line: header.index + 2, column: 1, message: "no grid; expected rows under the header" };
    throw new LevelError([...faults, noGrid]);
  }

  const widths = drawn.map((row) => [...row].length);
  const widest = widths.reduce((most, width) => Math.max(most, width), 0);
  refuseLargeMaze(drawn.length, widest, top + 1);
  const available = countRows(body, drawn);
  const [rows, columns] = chooseSizes(header, drawn.length, available, widest);

  const filled = Array.from({ length: Math.max(rows, drawn.length) }, (_, row) => drawn[row] ?? "");
  const reader = new GridReader(legend, filled, Math.max(columns, widest), top + 1);
  if (header.fault) reader.report(header.index - top, 0, header.fault);
  if (nextHeader >= 0) {
    reader.report(
      nextHeader,
      0,
      "another header: there are several levels in one file; expected one level to a file",
    );
  }
  if (drawn.length > rows || available < rows) {
    reader.report(
      Math.min(drawn.length, rows),
      0,
      `the grid has ${drawn.length} rows; the header says ${rows}`,
    );
  }
  for (const [row, width] of widths.entries()) {
    if (width <= columns) continue;
    reader.report(
      row,
      columns,
      `the row is wider than the header says: ${width} columns; expected ${columns}`,
    );
  }
  for (const { char, label, unique } of legend) if (unique) reader.expectOne(char, label, char === "a");
  if (reader.find("*").length === 0) reader.report(0, 0, 'no cookie; expected at least one "*"');
  return reader.sheet(header.title, header.seconds);
}

/** The index of a line of sizes that follows some of the grid, or -1. */
function findNextHeader(lines: readonly string[]): number {
  const gridStart = lines.findIndex((line) => line.trim() !== "" && numbersOn(line).length === 0);
  return lines.findIndex((line, index) => index > gridStart && numbersOn(line).length >= 2);
}

/**
 * How many lines could be rows, blank ones of floor included. What follows the last line end may be a
 * row of floor that an editor trimmed away, unless the maze has ended in a wall.
 */
function countRows(body: readonly string[], drawn: readonly string[]): number {
  const walled = /^#+$/.test(drawn[drawn.length - 1]);
  return body.at(-1) === "" && walled ? body.length - 1 : body.length;
}

/** The header's sizes, swapped if only that fits the grid; or the grid's own. */
function chooseSizes(
  { sizes }: Header,
  drawn: number,
  available: number,
  widest: number,
): readonly [number, number] {
  if (!sizes) return [drawn, widest];
  const fits = (rows: number, columns: number) => drawn <= rows && rows <= available && widest <= columns;
  const [first, second] = sizes;
  return !fits(first, second) && fits(second, first) ? [second, first] : sizes;
}
