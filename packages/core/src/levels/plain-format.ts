import { charsOf, type GridFormat, GridReader, type LegendEntry, legendTiles, QUOTED_TITLE } from "./grid.ts";
import { fileProblem, LevelError } from "./problems.ts";
import { endOfFilled, firstFilled, readText } from "./text.ts";

const MOST_COLUMNS = 2048;
const MOST_ROWS = 256;

/** How the files of `gridLevels` are read. */
export interface FormatOptions {
  /** The character of the empty cell in a clean file; a space by default. A space always reads as one. */
  readonly empty?: string;
  /** The least size of a level; one cell by default. */
  readonly least?: { readonly columns: number; readonly rows: number };
  /** Whether a short row is filled with empty cells, as it is by default, or is a problem. */
  readonly shortRows?: "fill" | "refuse";
  /** Whether a title line must be in quotes, as it must by default, or may be any line of words. */
  readonly title?: "quoted" | "words";
  /** Reports whatever else is wrong with a drawing. */
  check?(reader: GridReader, legend: readonly LegendEntry[]): void;
}

/** Rows of characters, under a title if there is one. The legend's first entry is the empty cell. */
export function plainFormat(legend: readonly LegendEntry[], options: FormatOptions): GridFormat {
  const { least = { columns: 1, rows: 1 }, shortRows, check } = options;
  const [{ char: empty, tile: emptyTile = "" }] = legend;
  const rowTiles = (text: string) => legendTiles(legend, emptyTile, { grid: [text], seconds: 0 })[0];
  /** The rows of the last drawing. An editor asks again at every move of its pen, with few of them changed. */
  let known = new Map<string, string[]>();
  return {
    legend,
    sides: [least.rows, MOST_ROWS],
    widths: [least.columns, MOST_COLUMNS],
    ring: undefined,
    timed: false,
    headerLines: 0,
    write: ({ grid }) => `${grid.join("\n")}\n`,
    tilesOf({ grid }) {
      known = new Map([...new Set(grid)].map((text) => [text, known.get(text) ?? rowTiles(text)]));
      return grid.map((text) => known.get(text) as string[]);
    },
    read(data) {
      const { title, top, rows, width } = findRows(readText(data).split("\n"), legend, options);
      const drawn = rows.map((row) => row.replaceAll(" ", empty));
      const reader = new GridReader(legend, drawn, width, top + 1);
      if (width < least.columns) {
        reader.report(0, width, `the grid has ${width} columns; expected at least ${least.columns}`);
      }
      if (rows.length < least.rows) {
        reader.report(rows.length, 0, `the grid has ${rows.length} rows; expected at least ${least.rows}`);
      }
      if (shortRows === "refuse") reportShortRows(reader, rows, width);
      for (const { char, label, unique } of legend) if (unique) reader.expectOne(char, label);
      check?.(reader, legend);
      return reader.sheet(title, 0);
    },
  };
}

/** In characters, of which one may take two units. */
const lengthOf = (text: string) => text.replace(/[\uD800-\uDBFF][\uDC00-\uDFFF]/g, "_").length;
const widthOf = (rows: readonly string[]) =>
  rows.reduce((widest, row) => Math.max(widest, lengthOf(row.trimEnd())), 0);

/** The lines that are meant as the grid, the index of the first, and the title above them. */
function findRows(lines: readonly string[], legend: readonly LegendEntry[], options: FormatOptions) {
  const [{ char: empty }] = legend;
  const first = firstFilled(lines);
  const heading = lines[first]?.trimEnd() ?? "";
  const isQuoted = !charsOf(legend).has('"') && QUOTED_TITLE.test(heading.trim());
  const isTitled =
    isQuoted || (options.title === "words" && isWords(heading, lines.slice(first + 1), legend));
  let top = isTitled ? firstFilled(lines, first + 1) : first;
  let end = endOfFilled(lines);
  const filled = lines.slice(top, end);
  const width = widthOf(filled);
  if (width === 0) throw new LevelError([fileProblem("the file is empty; expected the rows of a grid")]);
  // Where spaces are drawn in place of the empty character, a whole row of them is sky or pit, and no blank line.
  if (!filled.some((row) => row.includes(empty)) && empty !== " ") {
    while (lines[top - 1]?.trim() === "" && lines[top - 1].length >= width) top--;
    while (lines[end]?.length >= width) end++;
  }
  if (width > MOST_COLUMNS || end - top > MOST_ROWS) {
    const limit = `${MOST_COLUMNS} columns and ${MOST_ROWS} rows`;
    throw new LevelError([fileProblem(`the grid is ${width} x ${end - top}, over the limit of ${limit}`)]);
  }
  const rows = lines.slice(top, end).map((line) => line.trimEnd());
  return { title: isTitled ? heading.trim() : "", top, rows, width };
}

/** Tells a title from a top row, even one with a slip in it, and even if every letter of the title is in the legend. */
function isWords(line: string, below: readonly string[], legend: readonly LegendEntry[]): boolean {
  const known = charsOf(legend);
  const [{ char: empty }] = legend;
  const marks = [...line.replace(/\s/g, "")];
  const scenery = marks.filter((mark) => known.has(mark) && !/\p{L}/u.test(mark));
  if (2 * scenery.length >= marks.length || endOfFilled(below) === 0) return false;
  if (marks.some((mark) => !known.has(mark))) return new Set(marks).size > 2 || !line.startsWith(" ");
  const isDotted = empty !== " " && below.some((row) => row.includes(empty));
  return isDotted && scenery.length === 0 && new Set(marks).size > 1 && line.length !== widthOf(below);
}

function reportShortRows(reader: GridReader, rows: readonly string[], width: number): void {
  rows.forEach((text, row) => {
    const length = lengthOf(text);
    if (length < width) reader.report(row, length, `the row has ${length} characters; expected ${width}`);
  });
}
