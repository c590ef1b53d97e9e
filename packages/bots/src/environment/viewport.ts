import type { Game, GameDefinition, Point } from "@tick-arcade/core";
import { worldOf } from "@tick-arcade/core/engine";
import type { Size } from "../drafting/designer.ts";
import type { Settings } from "./options.ts";

/** A game with a level of more tiles than this along a side is seen through a window, unless told otherwise. */
const LARGE_SIDE = 64;
/** About what a player sees. It is odd, so that the player's tile is the middle one. */
const USUAL_WINDOW = [25, 15] as const;

/** The part of a level that the grid shows, and how its cells are numbered. */
export class Viewport {
  /** Its size in tiles. */
  readonly tiles: Size;
  /** Its size in cells. */
  readonly columns: number;
  readonly rows: number;
  readonly cellsPerTile: number;
  /** A cell's side in view pixels. */
  readonly cellSize: number;
  /** Whether it follows the player. If not, it shows all of any level. */
  readonly isWindow: boolean;
  /** The level's tile at its bottom-left corner. */
  left = 0;
  bottom = 0;
  private readonly topRowFirst: boolean;

  /** `sizes` are those of all the levels that it is to show. */
  constructor(game: Game, sizes: readonly Size[], settings: Settings) {
    const { cellsPerTile, window = hasLargeLevels(game.definition, sizes) && USUAL_WINDOW } = settings;
    const most = (field: keyof Size) => Math.max(...sizes.map((size) => size[field]));
    const [columns, rows] = window || [most("columns"), most("rows")];
    this.tiles = { columns, rows };
    this.columns = columns * cellsPerTile;
    this.rows = rows * cellsPerTile;
    this.cellsPerTile = cellsPerTile;
    this.cellSize = game.tiles.size / cellsPerTile;
    this.isWindow = window !== false;
    this.topRowFirst = settings.topRowFirst;
  }

  /** Centres a window on the player. Tells whether it moved. */
  follow(game: Game): boolean {
    if (!this.isWindow) return false;
    // `| 0` keeps them small integers to V8, and so the grid's loops in integer arithmetic.
    const left = (Math.floor(playerColumn(game)) | 0) - (this.tiles.columns >> 1);
    const bottom = (Math.floor(playerRow(game)) | 0) - (this.tiles.rows >> 1);
    if (left === this.left && bottom === this.bottom) return false;
    this.left = left;
    this.bottom = bottom;
    return true;
  }

  /** The number of the cell in a column and a row, which count from the bottom-left corner. */
  cellIn(column: number, row: number): number {
    return (this.topRowFirst ? this.rows - 1 - row : row) * this.columns + column;
  }

  /** The cell that shows a place in view pixels, or the nearest one. */
  cellNear(x: number, y: number): number {
    const column = Math.max(0, Math.min(this.columnOf(x), this.columns - 1));
    return this.cellIn(column, Math.max(0, Math.min(this.rowOf(y), this.rows - 1)));
  }

  /** Whether a window leaves out a place in view pixels. */
  hides(x: number, y: number): boolean {
    if (!this.isWindow) return false;
    const column = this.columnOf(x);
    const row = this.rowOf(y);
    return column < 0 || column >= this.columns || row < 0 || row >= this.rows;
  }

  /** The middle of a cell, in view pixels. */
  middleOf(cell: number): Point {
    const { columns, cellsPerTile, cellSize } = this;
    const line = Math.floor(cell / columns);
    const row = this.topRowFirst ? this.rows - 1 - line : line;
    return {
      x: Math.floor((this.left * cellsPerTile + (cell % columns) + 0.5) * cellSize),
      y: Math.floor((this.bottom * cellsPerTile + row + 0.5) * cellSize),
    };
  }

  private columnOf(x: number): number {
    return Math.floor(x / this.cellSize) - this.left * this.cellsPerTile;
  }

  private rowOf(y: number): number {
    return Math.floor(y / this.cellSize) - this.bottom * this.cellsPerTile;
  }
}

/** How far the player's middle is from the level's left edge, in tiles. */
export function playerColumn(game: Game): number {
  const { players, position, body, tiles } = worldOf(game);
  return (position.x[players[0]] + body.spec[players[0]].width / 2) / tiles.cellSize;
}

/** The same, from its bottom edge. */
export function playerRow(game: Game): number {
  const { players, position, body, tiles } = worldOf(game);
  return (position.y[players[0]] + body.spec[players[0]].height / 2) / tiles.cellSize;
}

/** It goes by the game's own levels if it has any, so that an agent sees all others in the same way. */
function hasLargeLevels(definition: GameDefinition, given: readonly Size[]): boolean {
  const hasOwn = Object.keys(definition.shipped).length > 0;
  const sizes = hasOwn ? definition.campaign().map((level) => definition.measure(level)) : given;
  return sizes.some(({ columns, rows }) => Math.max(columns, rows) > LARGE_SIDE);
}
