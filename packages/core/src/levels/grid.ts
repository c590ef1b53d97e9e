import type { Level } from "../engine/blueprint.ts";
import { quote } from "../engine/quote.ts";
import type { RuleValues } from "../engine/rule.ts";
import { LevelError, type Problem } from "./problems.ts";
import type { FileData } from "./text.ts";
import { withTitle } from "./title.ts";

/** A row of a game's tile table: one character of its level files. */
export interface LegendEntry {
  readonly char: string;
  /** What to call it, such as "mushroom block". */
  readonly label: string;
  /** The name of the tile that it lays, if not the empty one. */
  readonly tile?: string;
  /** The kind of entity that starts there. */
  readonly kind?: string;
  /** A level has at most one. */
  readonly unique?: boolean;
  /** A player and one of these make the least valid level. */
  readonly goal?: boolean;
  /** The kind of entity that is hidden in it. */
  readonly holds?: string;
  /** Play takes these cells in reading order, which an editor should show: always, or under some changed rules. */
  readonly ordered?: boolean | ((changedRules: RuleValues) => boolean);
  /** What a level's author needs to know of it, where the help page keeps that from players. */
  readonly note?: string;
}

/** A level drawn as characters. */
export interface Drawing {
  /** Rows of equal length, top first. */
  readonly grid: readonly string[];
  /** The time limit; 0 for none. */
  readonly seconds: number;
}

/** A valid level of a game whose levels are grids. */
export interface GridLevel extends Level, Drawing {
  readonly columns: number;
  readonly rows: number;
}

/** A level file as far as it could be read, for an editor. Unknown characters stay in the grid. */
export interface Sheet extends Drawing {
  /** The line above the level, or empty. */
  readonly title: string;
  /** The top row's line in the file. */
  readonly firstLine: number;
  readonly problems: readonly Problem[];
}

/** A game's level format, as an editor needs it. */
export interface GridFormat {
  /** The first entry is the empty cell. */
  readonly legend: readonly LegendEntry[];
  /** The smallest and largest number of rows, and of columns. */
  readonly sides: readonly [min: number, max: number];
  /** The same for columns alone, where that differs. */
  readonly widths?: readonly [min: number, max: number];
  /** The character that the outer ring must be, if it must. */
  readonly ring: string | undefined;
  /** Whether levels can have a time limit. */
  readonly timed: boolean;
  /** The longest time limit, in seconds, if there is one. */
  readonly maxSeconds?: number;
  /** Lines before the top row in a clean file. */
  readonly headerLines: number;
  /** Reads what can be read. Throws a `LevelError` only if there is nothing to draw. */
  read(data: FileData): Sheet;
  /** The clean file for a drawing, valid or not. */
  write(drawing: Drawing): string;
  /** The tile name that each cell gets in play, top row first. Rows may be shared between calls, so change none. */
  tilesOf(drawing: Drawing): string[][];
}

/** A cell of a drawing: from 0, top row first. */
export interface Cell {
  readonly row: number;
  readonly column: number;
}

/** A title line that can be taken for nothing else. */
export const QUOTED_TITLE = /^"(.+)"$/;

/** Checks a file's rows against a legend, and gathers problems with their places in the file. */
export class GridReader {
  /** The rows, in the legend's letter case, cut or filled to the width. */
  readonly grid: string[];
  private readonly problems: Problem[] = [];
  private readonly firstLine: number;

  /** `firstLine` is the top row's line in the file. */
  constructor(legend: readonly LegendEntry[], rows: readonly string[], width: number, firstLine: number) {
    this.firstLine = firstLine;
    const known = charsOf(legend);
    const expected = legend.map(({ char }) => (char === " " ? "space" : char)).join(" ");
    const codes = legend.map(({ char }) => `\\u{${char.codePointAt(0)?.toString(16)}}`);
    const stranger = new RegExp(`[^${codes.join("")}]`, "u");
    this.grid = rows.map((text, row) => {
      // Most rows are clean, and an editor reads a level of half a million cells after every stroke.
      if (text.length === width && !stranger.test(text)) return text;
      const chars = [...text].slice(0, width).map((char, column) => {
        const clean = known.get(char);
        if (clean !== undefined) return clean;
        const message =
          char === "\t"
            ? "a tab inside the grid; expected spaces, one to a cell"
            : `unknown character ${quote(char)}, not of this game; expected one of: ${expected}`;
        this.reportCell({ row, column }, message);
        return char.length === 1 ? char : "\uFFFD";
      });
      return chars.join("").padEnd(width, legend[0].char);
    });
  }

  /** Every cell that holds one of `chars`, in reading order. */
  find(chars: string): Cell[] {
    const cells: Cell[] = [];
    this.grid.forEach((text, row) => {
      if (![...chars].some((char) => text.includes(char))) return;
      for (let column = 0; column < text.length; column++) {
        if (chars.includes(text[column])) cells.push({ row, column });
      }
    });
    return cells;
  }

  /** Reports a problem at a place counted like a cell, which may be off the grid. */
  report(row: number, column: number, message: string): void {
    this.problems.push({ line: this.firstLine + row, column: column + 1, message });
  }

  reportCell(cell: Cell, message: string): void {
    this.problems.push({ line: this.firstLine + cell.row, column: cell.column + 1, message, cell });
  }

  /** Reports every `char` after the first, and its absence if it is `needed`. */
  expectOne(char: string, name: string, needed = true): void {
    const [first, ...extra] = this.find(char);
    if (!first && needed) this.report(0, 0, `no ${name}; expected exactly one "${char}"`);
    for (const cell of extra) {
      const place = `line ${this.firstLine + first.row}, column ${first.column + 1}`;
      this.reportCell(cell, `more than one ${name}; expected exactly one "${char}", and one is at ${place}`);
    }
  }

  /** The result, with the problems in the file's order. Quotes let any words be a title, and are dropped. */
  sheet(title: string, seconds: number): Sheet {
    const problems = this.problems.sort((a, b) => a.line - b.line || a.column - b.column);
    return {
      grid: this.grid,
      seconds,
      title: title.replace(QUOTED_TITLE, "$1"),
      firstLine: this.firstLine,
      problems,
    };
  }
}

/** Maps each character that a file may hold, in either letter case, to the legend's own. */
export function charsOf(legend: readonly LegendEntry[]): Map<string, string> {
  return new Map(
    legend.flatMap(({ char }) => [char.toLowerCase(), char.toUpperCase()].map((c) => [c, char])),
  );
}

/** The tile name of each cell by the legend alone, top row first. */
export function legendTiles(legend: readonly LegendEntry[], empty: string, { grid }: Drawing): string[][] {
  const tiles = new Map(legend.map(({ char, tile }) => [char, tile]));
  return grid.map((row) => [...row].map((char) => tiles.get(char) ?? empty));
}

/** Reads a level strictly. */
export function parseGrid(format: GridFormat, data: FileData): GridLevel {
  const { grid, seconds, title, problems } = format.read(data);
  if (problems.length > 0) throw new LevelError(problems);
  const text = format.write({ grid, seconds });
  return withTitle({ text, grid, seconds, columns: grid[0].length, rows: grid.length }, title);
}
