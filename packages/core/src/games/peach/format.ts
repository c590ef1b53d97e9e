import type { Prefab } from "../../engine/prefab.ts";
import type { TileSet } from "../../engine/tile-set.ts";
import { charsOf, type GridFormat, GridReader, type LegendEntry, legendTiles } from "../../levels/grid.ts";
import { legendWith } from "../../levels/legend.ts";
import { fileProblem, LevelError } from "../../levels/problems.ts";
import { endOfFilled, type FileData, firstFilled, readText } from "../../levels/text.ts";
import { GRID_SIDE as SIDE } from "./units.ts";

const RING = "#";

/** The characters of the blocks that hold a goodie. */
export const GOODIE_BLOCKS = "^%*";

const tileLegend: readonly LegendEntry[] = [
  { char: " ", label: "empty" },
  { char: "#", label: "block", tile: "block" },
  { char: "I", label: "pipe", tile: "pipe" },
  { char: "^", label: "mushroom block", tile: "mushroom-block", holds: "mushroom" },
  { char: "%", label: "flower block", tile: "flower-block", holds: "flower" },
  { char: "*", label: "star block", tile: "star-block", holds: "star" },
];

/** The level format, with a character for each of these kinds and tiles that has one. */
export function formatFor(prefabs: readonly Prefab[], tiles: TileSet): GridFormat {
  const legend = legendWith(tileLegend, prefabs, tiles);
  return {
    legend,
    sides: [SIDE, SIDE],
    ring: RING,
    timed: false,
    headerLines: 0,
    write: ({ grid }) => `${grid.join("\n")}\n`,
    tilesOf: (drawing) => legendTiles(legend, "empty", drawing),
    read(data) {
      const { title, top, rows } = findRows(legend, data);
      const drawn = Array.from({ length: SIDE }, (_, row) => rows[row] ?? "");
      const reader = new GridReader(legend, drawn, SIDE, top + 1);
      checkShape(reader, rows);
      checkRing(reader, legend, rows);
      checkActors(reader, legend, rows);
      return reader.sheet(title, 0);
    },
  };
}

/** The lines that are meant as the grid, the index of the first, and the title above them. */
function findRows(
  legend: readonly LegendEntry[],
  data: FileData,
): { title: string; top: number; rows: string[] } {
  const lines = readText(data)
    .split("\n")
    .map((line) => line.trimEnd());
  const first = firstFilled(lines);
  const end = endOfFilled(lines);
  if (end === 0) throw new LevelError([fileProblem(`the file is empty; expected ${SIDE} rows of the grid`)]);
  const second = firstFilled(lines, first + 1);
  const known = charsOf(legend);
  const chars = [...lines[first]];
  const strangers = chars.filter((char) => !known.has(char)).length;
  // With a whole grid below it, any line that could not be a row is a title. Without, a row with a slip
  // or two in it is still a row.
  const gridBelow = end - second >= SIDE;
  const allowed = gridBelow ? 0 : SIDE / 8;
  const aboveTopRow = gridBelow && chars.length !== SIDE && lines[second] === RING.repeat(SIDE);
  const titled = second < end && (aboveTopRow || chars.length < SIDE / 2 || strangers > allowed);
  const top = titled ? second : first;
  return { title: titled ? lines[first].trim() : "", top, rows: lines.slice(top, end) };
}

function checkShape(reader: GridReader, rows: readonly string[]): void {
  if (rows.length !== SIDE) {
    reader.report(Math.min(rows.length, SIDE), 0, `the grid has ${rows.length} rows; expected ${SIDE}`);
  }
  for (const [row, text] of rows.slice(0, SIDE).entries()) {
    const { length } = [...text];
    if (length === SIDE) continue;
    reader.report(row, Math.min(length, SIDE), `the row has ${length} characters; expected ${SIDE}`);
  }
}

/** Where a row or the grid has the wrong size, its far edge is not known, and is not blamed as well. */
function checkRing(reader: GridReader, legend: readonly LegendEntry[], rows: readonly string[]): void {
  const known = charsOf(legend);
  for (const [row, text] of rows.slice(0, SIDE).entries()) {
    const chars = [...text];
    const wholeRow = row === 0 || (row === SIDE - 1 && rows.length === SIDE);
    const ends = chars.length === SIDE ? [0, SIDE - 1] : [0];
    for (const column of wholeRow ? chars.slice(0, SIDE).keys() : ends) {
      const char = chars[column];
      if (char === RING || !known.has(char)) continue;
      reader.reportCell(
        { row, column },
        `the outer ring has "${char}" here; expected a plain block "${RING}"`,
      );
    }
  }
}

/** What is drawn beyond the grid's size is not read, but is not called missing either. */
function checkActors(reader: GridReader, legend: readonly LegendEntry[], rows: readonly string[]): void {
  const drawn = rows.join("").toUpperCase();
  const isDrawn = (char: string) => drawn.includes(char.toUpperCase());
  for (const { char, label, unique } of legend) {
    if (unique) reader.expectOne(char, label, char === "@" && !isDrawn(char));
  }
  const flags = reader.find("F");
  const [mario] = reader.find("M");
  if (mario && flags.length > 0) {
    reader.reportCell(
      mario,
      'the level has both Mario and a flag; expected flags "F" or one Mario "M", not both',
    );
  } else if (!isDrawn("M") && !legend.some(({ char, goal }) => goal && isDrawn(char))) {
    reader.report(0, 0, 'no goal; expected a flag "F" or Mario "M"');
  }
}
