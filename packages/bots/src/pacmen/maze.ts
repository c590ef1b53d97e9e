import { Button, type Cell, type Game, type Level, type PacmenStatus } from "@tick-arcade/core";

/** A run of Super Pacmen. */
export type PacmenGame = Game<Level, PacmenStatus>;

/** Another run with the same options, at the start of the level that `game` is at. */
export function atLevelStart({ definition, options, level }: PacmenGame): PacmenGame {
  return definition.create({ ...options, startLevel: level });
}

/** The four ways out of a cell, with y up. */
export const WAYS = [
  { dx: 1, dy: 0, button: Button.Right },
  { dx: 0, dy: 1, button: Button.Up },
  { dx: -1, dy: 0, button: Button.Left },
  { dx: 0, dy: -1, button: Button.Down },
] as const;

/** Stands for a wall, or for what lies beyond the grid. */
export const NO_CELL = -1;

/** The level that a game is at, as a graph of numbered cells. Its tiles are read live from the game. */
export class Maze {
  readonly game: PacmenGame;
  readonly columns: number;
  readonly rows: number;
  /** How many cells there are, walls included. */
  readonly area: number;
  /** A cell's side in pixels. */
  readonly side: number;
  readonly #links: Int32Array;

  constructor(game: PacmenGame) {
    const { columns, rows, size } = game.tiles;
    this.game = game;
    this.columns = columns;
    this.rows = rows;
    this.area = columns * rows;
    this.side = size;
    this.#links = new Int32Array(this.area * WAYS.length).map((_, link) => {
      const cell = Math.floor(link / WAYS.length);
      const { dx, dy } = WAYS[link % WAYS.length];
      const tile = game.tiles.nameAt(this.columnOf(cell) + dx, this.rowOf(cell) + dy);
      return tile === undefined || tile === "wall" ? NO_CELL : cell + dx + dy * columns;
    });
  }

  /** The next cell that way, which may be a door, or `NO_CELL`. */
  beside(cell: number, way: number): number {
    return this.#links[cell * WAYS.length + way];
  }

  tileAt(cell: number): string | undefined {
    return this.game.tiles.nameAt(this.columnOf(cell), this.rowOf(cell));
  }

  /** The cell that holds most of a body whose corner is at these view pixels. */
  cellAt(x: number, y: number): number {
    return Math.round(y / this.side) * this.columns + Math.round(x / this.side);
  }

  columnOf(cell: number): number {
    return cell % this.columns;
  }

  /** From the bottom. */
  rowOf(cell: number): number {
    return (cell / this.columns) | 0;
  }

  /** The cell as a level's grid counts it, top row first. */
  inGrid(cell: number): Cell {
    return { row: this.rows - 1 - this.rowOf(cell), column: this.columnOf(cell) };
  }

  /** Every cell with this tile, in reading order. */
  find(tile: string): number[] {
    const { tiles } = this.game;
    const code = tiles.names.indexOf(tile);
    const found: number[] = [];
    for (let row = this.rows - 1; row >= 0; row--) {
      for (let column = 0; column < this.columns; column++) {
        if (tiles.codeAt(column, row) === code) found.push(row * this.columns + column);
      }
    }
    return found;
  }

  /** Whether the cell is part of an open square of four, where the player can walk between the lanes. */
  isRoomy(cell: number): boolean {
    return WAYS.some((_, way) => {
      const left = (way + 1) % WAYS.length;
      const ahead = this.beside(cell, way);
      return ahead !== NO_CELL && this.beside(cell, left) !== NO_CELL && this.beside(ahead, left) !== NO_CELL;
    });
  }
}
