import {
  Button,
  type Cell,
  type Drawing,
  type GameDefinition,
  type GridFormat,
  type LegendEntry,
} from "@tick-arcade/core";
import { TileFlag } from "@tick-arcade/core/engine";

/** A game whose levels can be drawn. */
export type DrawnGame = GameDefinition & { readonly format: GridFormat };

/** A drawing's size in cells. */
export interface Extent {
  readonly rows: number;
  readonly columns: number;
}

/** The size of a new level, where the game leaves a choice. */
const NEW_LEVEL: Extent = { rows: 13, columns: 19 };
const NEW_SIDE_SCROLLER: Extent = { rows: 16, columns: 48 };
const GROUND_ROWS = 2;
/** Cells from a new level's side to its player, and from the other side to its goal. */
const INSET = 3;

/** The size of a drawing. */
export function extentOf({ grid }: Drawing): Extent {
  return { rows: grid.length, columns: grid[0].length };
}

/** Whether a cell is on the drawing. */
export function contains({ grid }: Drawing, { row, column }: Cell): boolean {
  return grid[row]?.[column] !== undefined;
}

/** The cell of the drawing that is nearest to this one. */
export function nearestCell(drawing: Drawing, { row, column }: Cell): Cell {
  const { rows, columns } = extentOf(drawing);
  return { row: Math.max(0, Math.min(row, rows - 1)), column: Math.max(0, Math.min(column, columns - 1)) };
}

/** The tile table's row for a character; none for a character that the game does not know. */
export function entryOf({ legend }: GridFormat, char: string): LegendEntry | undefined {
  return legend.find((entry) => entry.char === char);
}

/** Every cell that holds `char`, in reading order. */
export function cellsOf({ grid }: Drawing, char: string): Cell[] {
  const cells: Cell[] = [];
  for (const [row, text] of grid.entries()) {
    for (let column = text.indexOf(char); column >= 0; column = text.indexOf(char, column + 1))
      cells.push({ row, column });
  }
  return cells;
}

function playerCharOf({ prefabs, format: { legend } }: DrawnGame): string | undefined {
  const player = prefabs.find(({ tags }) => tags.includes("player"));
  return legend.find(({ kind, unique }) => (player ? kind === player.name : unique))?.char;
}

/** The cell where the player starts, if one is drawn. */
export function startOf(game: DrawnGame, drawing: Drawing): Cell | undefined {
  const char = playerCharOf(game);
  return char === undefined ? undefined : cellsOf(drawing, char)[0];
}

/** Whether a game's levels stand on their bottom row, under a sky that their files can keep. */
function hasOpenSky({ buttons, format }: DrawnGame): boolean {
  return (buttons & Button.Jump) !== 0 && format.ring === undefined && format.legend[0].char !== " ";
}

function onRing({ rows, columns }: Extent, { row, column }: Cell): boolean {
  return row === 0 || column === 0 || row === rows - 1 || column === columns - 1;
}

function write({ ring }: GridFormat, drawing: Drawing, cells: readonly Cell[], char: string): Drawing {
  const extent = extentOf(drawing);
  const rows: string[][] = [];
  for (const cell of cells) {
    rows[cell.row] ??= drawing.grid[cell.row].split("");
    rows[cell.row][cell.column] = ring !== undefined && onRing(extent, cell) ? ring : char;
  }
  const grid = drawing.grid.map((text, row) => rows[row]?.join("") ?? text);
  return grid.every((text, row) => text === drawing.grid[row]) ? drawing : { grid, seconds: drawing.seconds };
}

/**
 * The drawing with `char` in these cells; the same drawing if that changes nothing. A ring that the format
 * demands can only be mended, and what a level has one of moves to the last of the cells.
 */
export function paint(format: GridFormat, drawing: Drawing, cells: readonly Cell[], char: string): Drawing {
  const last = cells.at(-1);
  if (!last || !entryOf(format, char)?.unique) return write(format, drawing, cells, char);
  if (format.ring !== undefined && onRing(extentOf(drawing), last)) return drawing;
  const others = cellsOf(drawing, char).filter(
    ({ row, column }) => row !== last.row || column !== last.column,
  );
  return write(format, write(format, drawing, others, format.legend[0].char), [last], char);
}

/** The character that walls are made of: that of the game's first solid tile, or else of the empty cell. */
export function wallOf({ format: { legend }, tiles }: DrawnGame): string {
  const isSolid = ({ tile }: LegendEntry) =>
    tile !== undefined && tiles.flags[tiles.code[tile]] & TileFlag.Solid;
  return (legend.find(isSolid) ?? legend[0]).char;
}

/** Rows cut or grown at the top, where the sky is, and at the right, where the ground goes on. */
function resizeUnderSky(
  grid: readonly string[],
  { rows, columns }: Extent,
  empty: string,
  wall: string,
): string[] {
  const sky = Array<string>(Math.max(rows - grid.length, 0)).fill("");
  return [...sky, ...grid.slice(-rows)].map((text) =>
    text.slice(0, columns).padEnd(columns, text.endsWith(wall) ? wall : empty),
  );
}

/** The drawing cut or grown at its right, and at its bottom or its sky. A whole wall along an edge moves with that edge. */
export function resize(game: DrawnGame, { grid, seconds }: Drawing, { rows, columns }: Extent): Drawing {
  const [empty, wall] = [game.format.legend[0].char, wallOf(game)];
  if (hasOpenSky(game) && grid[0] !== wall.repeat(grid[0].length))
    return { grid: resizeUnderSky(grid, { rows, columns }, empty, wall), seconds };
  const fit = (lines: string[][], length: number) => {
    const walled = length > 1 && lines.length > 1 && lines.at(-1)?.every((char) => char === wall);
    const inner = walled ? lines.slice(0, -1) : lines;
    const fresh = lines[0].map((_, at, { length: across }) => {
      const isSide = (at === 0 || at === across - 1) && lines.every((line) => line[at] === wall);
      return isSide ? wall : empty;
    });
    const fitted = Array.from({ length: walled ? length - 1 : length }, (_, index) => inner[index] ?? fresh);
    return walled ? [...fitted, ...lines.slice(-1)] : fitted;
  };
  const turn = (lines: string[][]) => lines[0].map((_, at) => lines.map((line) => line[at]));
  const tall = fit(
    grid.map((text) => text.split("")),
    rows,
  );
  return { grid: turn(fit(turn(tall), columns)).map((line) => line.join("")), seconds };
}

/** The least valid level: a wall all round or ground below, the player, and a goal. */
export function newDrawing(game: DrawnGame): Drawing {
  const { legend, sides, widths = sides } = game.format;
  const [empty, wall, isOpen] = [legend[0].char, wallOf(game), hasOpenSky(game)];
  const within = (side: number, [least, most]: typeof sides) => Math.max(least, Math.min(side, most));
  const usual = isOpen ? NEW_SIDE_SCROLLER : NEW_LEVEL;
  const extent = { rows: within(usual.rows, sides), columns: within(usual.columns, widths) };
  const floor = extent.rows - (isOpen ? GROUND_ROWS : 1);
  const grid = Array.from({ length: extent.rows }, (_, row) =>
    Array.from({ length: extent.columns }, (_, column) =>
      (isOpen ? row >= floor : onRing(extent, { row, column })) ? wall : empty,
    ),
  );
  grid[floor - 1][INSET] = playerCharOf(game) ?? empty;
  grid[floor - 1][extent.columns - 1 - INSET] = legend.find(({ goal }) => goal)?.char ?? empty;
  return { grid: grid.map((line) => line.join("")), seconds: 0 };
}
