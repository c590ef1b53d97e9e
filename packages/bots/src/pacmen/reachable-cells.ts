import { Flood } from "./flood.ts";
import { type Maze, NO_CELL, WAYS } from "./maze.ts";
import { farthestRun } from "./pace.ts";

/** Between the lanes, a gift is taken and a door is touched each from up to two cells away. */
const TOUCH_CELLS = 4;

/** How far from where it began super mode could break a door, in cells. */
const breakingRange = (maze: Maze, ticks: number) =>
  farthestRun(maze.pace, ticks, ticks) / maze.side + TOUCH_CELLS;

/**
 * Every cell that the player might still get to. It errs only by holding too much: no demon is in the way,
 * no gift is stolen, and where the seed picks the door that a key opens, it picks well.
 */
export class ReachableCells {
  /** The keys that lie within it. */
  keys = 0;
  /** The super gifts that lie within it. */
  superGifts = 0;
  /** Its cells, in the order found. */
  readonly cells: number[] = [];
  readonly #maze: Maze;
  readonly #inside: Uint8Array;
  /** Doors that may be gone. */
  readonly #open: Uint8Array;
  readonly #breakable: Uint8Array;
  /** Doors that were met while shut. */
  readonly #knocked = new Set<number>();
  readonly #doors: readonly number[];
  /** How many of `#doors` have had their turn at a key. */
  #turns = 0;
  #keysUsed = 0;
  #explored = 0;
  #flood: Flood | undefined;
  #rangeLeft: Float32Array | undefined;

  /** With `breaksDoors` off, it is what keys alone open. */
  constructor(maze: Maze, start: number, breaksDoors = true) {
    this.#maze = maze;
    this.#inside = new Uint8Array(maze.area);
    this.#open = new Uint8Array(maze.area);
    this.#breakable = new Uint8Array(maze.area);
    this.#doors = maze.find("door");
    const { options } = maze.game;
    const { superTicks } = maze.reader;
    this.#enter(start);
    if (breaksDoors && superTicks > 0) this.#breakAround(start, superTicks);
    do this.#explore(breaksDoors);
    while (options.rules.doorOrder === "random" ? this.#unlockAny() : this.#unlockNext());
  }

  has(cell: number): boolean {
    return this.#inside[cell] === 1;
  }

  /** The cookies that lie outside it, in reading order. */
  lostCookies(): number[] {
    return this.#maze.find("cookie").filter((cell) => !this.has(cell));
  }

  /** The doors on its edge that stay shut, in reading order. */
  shutDoors(): number[] {
    return this.#doors.filter((door) => this.#knocked.has(door));
  }

  #enter(cell: number): void {
    if (this.has(cell)) return;
    this.#inside[cell] = 1;
    this.cells.push(cell);
  }

  #explore(breaksDoors: boolean): void {
    const maze = this.#maze;
    while (this.#explored < this.cells.length) {
      const cell = this.cells[this.#explored++];
      const tile = maze.tileAt(cell);
      if (tile === "key") this.keys++;
      if (tile === "super-gift") this.superGifts++;
      if (tile === "super-gift" && breaksDoors) this.#breakAround(cell, maze.pace.superTicks);
      for (let way = 0; way < WAYS.length; way++) {
        const next = maze.beside(cell, way);
        if (next === NO_CELL || this.has(next)) continue;
        if (this.#open[next] || maze.tileAt(next) !== "door") this.#enter(next);
        else this.#knocked.add(next);
      }
    }
  }

  #remove(door: number): void {
    this.#open[door] = 1;
    if (this.#knocked.delete(door)) this.#enter(door);
  }

  #breakAround(source: number, ticks: number): void {
    if (this.#doors.length === 0) return;
    const range = Math.floor(breakingRange(this.#maze, ticks));
    this.#flood ??= new Flood(this.#maze);
    this.#rangeLeft ??= new Float32Array(this.#maze.area).fill(-1);
    const rangeLeft = this.#rangeLeft;
    this.#flood.run(source, (cell, steps) => {
      if (range - steps <= rangeLeft[cell]) return "around";
      rangeLeft[cell] = range - steps;
      if (this.#breakable[cell] || this.#maze.tileAt(cell) !== "door") return "through";
      // A door that is broken first passes its key on to the next one.
      if (this.#open[cell] && this.#turns > 0) this.#keysUsed--;
      this.#breakable[cell] = 1;
      this.#remove(cell);
      return "through";
    });
  }

  /** Spends a key on the first door in reading order that cannot be broken. */
  #unlockNext(): boolean {
    while (this.#turns < this.#doors.length && this.#breakable[this.#doors[this.#turns]]) this.#turns++;
    if (this.#keysUsed === this.keys || this.#turns === this.#doors.length) return false;
    this.#keysUsed++;
    this.#remove(this.#doors[this.#turns++]);
    return true;
  }

  /** Spends one key on every door of the edge at once, since it might open any of them. */
  #unlockAny(): boolean {
    if (this.#keysUsed === this.keys || this.#knocked.size === 0) return false;
    this.#keysUsed++;
    for (const door of [...this.#knocked]) this.#remove(door);
    return true;
  }
}
