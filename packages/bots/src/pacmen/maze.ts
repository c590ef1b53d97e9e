import { Button, type Cell, type Game } from "@tick-arcade/core";
import { Seat } from "../seat.ts";
import { type Pace, paceOf } from "./pace.ts";
import { StateReader } from "./state-reader.ts";

/** The four ways out of a cell, with y up. */
export const WAYS = [
  { dx: 1, dy: 0, button: Button.Right },
  { dx: 0, dy: 1, button: Button.Up },
  { dx: -1, dy: 0, button: Button.Left },
  { dx: 0, dy: -1, button: Button.Down },
] as const;

/** Stands for a wall, or for what lies beyond the grid. */
export const NO_CELL = -1;

/** The level that a game is at, as a graph of numbered cells. All but its walls is read live from the game. */
export class Maze {
  readonly seat: Seat;
  readonly game: Game;
  readonly pace: Pace;
  readonly reader: StateReader;
  readonly columns: number;
  readonly rows: number;
  /** How many cells there are, walls included. */
  readonly area: number;
  /** A cell's side in pixels. */
  readonly side: number;
  readonly #links: Int32Array;
  readonly #names: readonly string[];
  readonly #firstCells: Uint8Array;
  #deadEnds: Uint8Array | undefined;

  constructor(seat: Seat) {
    const { tiles } = seat.game;
    const { columns, rows } = tiles;
    this.seat = seat;
    this.game = seat.game;
    this.pace = paceOf(seat);
    this.reader = new StateReader(seat);
    this.columns = columns;
    this.rows = rows;
    this.area = columns * rows;
    this.side = tiles.size;
    this.#names = tiles.names;
    this.#firstCells = seat.world.tiles.cells.slice();
    this.#links = new Int32Array(this.area * WAYS.length);
    for (let link = 0; link < this.#links.length; link++) {
      const cell = (link / WAYS.length) | 0;
      const { dx, dy } = WAYS[link % WAYS.length];
      const tile = tiles.nameAt(this.columnOf(cell) + dx, this.rowOf(cell) + dy);
      this.#links[link] = tile === undefined || tile === "wall" ? NO_CELL : cell + dx + dy * columns;
    }
  }

  /** The same level at its start, in another run with the same options. */
  atStart(): Maze {
    const { definition, options, level } = this.game;
    return new Maze(new Seat(definition.create({ ...options, startLevel: level }), this.seat.player));
  }

  /** Whether a mod has changed the walls since this was made. */
  hasOtherWalls(): boolean {
    const { cells } = this.seat.world.tiles;
    const wall = this.#names.indexOf("wall");
    const first = this.#firstCells;
    if (cells.length !== first.length) return true;
    for (let cell = 0; cell < cells.length; cell++)
      if ((cells[cell] === wall) !== (first[cell] === wall)) return true;
    return false;
  }

  /** The player's cell. */
  here(): number {
    const { x, y } = this.reader.look();
    return this.cellAt(x, y);
  }

  /** The next cell that way, which may be a door, or `NO_CELL`. */
  beside(cell: number, way: number): number {
    return this.#links[cell * WAYS.length + way];
  }

  tileAt(cell: number): string | undefined {
    return this.#names[this.seat.world.tiles.cells[cell]];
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
    const { cells } = this.seat.world.tiles;
    const code = this.#names.indexOf(tile);
    const found: number[] = [];
    for (let row = this.rows - 1; row >= 0; row--) {
      for (let cell = row * this.columns; cell < (row + 1) * this.columns; cell++) {
        if (cells[cell] === code) found.push(cell);
      }
    }
    return found;
  }

  /** Whether a cell lies on no loop, and leads to none. */
  isDeadEnd(cell: number): boolean {
    this.#deadEnds ??= findDeadEnds(this);
    return this.#deadEnds[cell] === 1;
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

/** Peels off dead ends until none is left, and marks them. */
function findDeadEnds(maze: Maze): Uint8Array {
  const peeled = new Uint8Array(maze.area);
  for (let first = 0; first < maze.area; first++) {
    for (let cell = first; !peeled[cell] && maze.tileAt(cell) !== "wall"; ) {
      const exits = WAYS.map((_, way) => maze.beside(cell, way)).filter(
        (to) => to !== NO_CELL && !peeled[to],
      );
      if (exits.length !== 1) break;
      peeled[cell] = 1;
      cell = exits[0];
    }
  }
  return peeled;
}
