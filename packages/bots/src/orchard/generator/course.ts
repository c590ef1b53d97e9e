import type { Dice } from "../../drafting/dice.ts";
import type { Reach } from "./reach.ts";

/** The way keeps between the rows 0 and this, but for one obstacle's climb. */
export const TOP_ROW = 11;
/** Rows of earth under the lowest floor, and of sky over the highest thing. */
const [EARTH, SKY] = [3, 4];

interface Column {
  /** The first row above its earth. A pit has none. */
  surface?: number;
  readonly chars: Map<number, string>;
}

/** A level, laid from left to right. Rows count upwards, and places are given from the end of what is laid. */
export class Course {
  readonly dice: Dice;
  readonly reach: Reach;
  /** The first column that is not laid yet. */
  x = 0;
  /** The row that she is in there, as she stands. */
  y: number;
  /** How hard the next obstacle is, from 0 to 6. */
  heat = 0;
  /** Whether a gap has a floor, from which she can climb out and try again. */
  isSafe = false;
  /** Whether the way tends up (1) or down (-1). */
  #trend: number;
  readonly #columns: Column[] = [];

  constructor(dice: Dice, reach: Reach) {
    this.dice = dice;
    this.reach = reach;
    this.y = dice.between(0, TOP_ROW);
    this.#trend = this.y > TOP_ROW / 2 ? -1 : 1;
  }

  /** Fruit gives way to anything else. */
  put(right: number, up: number, chars: string): void {
    for (const [at, char] of [...chars].entries()) {
      const column = this.#column(this.x + right + at).chars;
      if (char !== "." && (char !== "o" || !column.has(this.y + up))) column.set(this.y + up, char);
    }
  }

  /** Lays ground, with what stands on it: "." is bare. */
  ground(chars: string): void {
    this.put(0, 0, chars);
    for (const _ of chars) this.#column(this.x++).surface = this.y;
  }

  /** Lays nothing to stand on. */
  gap(width: number): void {
    for (let laid = 0; laid < width; laid++, this.x++)
      if (this.isSafe) this.#column(this.x).surface = this.y - Math.min(this.reach.climb, 2);
  }

  /** Lays footing that hangs in the air, such as a ledge. */
  shelf(char: string, width: number): void {
    this.put(0, -1, char.repeat(width));
    this.gap(width);
  }

  /** A change of height that she can jump either way. It is never 0, so it pens in whatever walks. */
  slope(most = 2): number {
    if (this.y >= TOP_ROW) this.#trend = -1;
    if (this.y <= 0) this.#trend = 1;
    const room = (way: number) => (way > 0 ? TOP_ROW - this.y : this.y);
    const way = room(-this.#trend) > 0 && this.dice.chance(25) ? -this.#trend : this.#trend;
    return way * this.dice.between(1, Math.min(most, this.reach.climb, room(way)));
  }

  step(most?: number): void {
    this.y += this.slope(most);
  }

  /** As much of a distance as the heat asks for, in whole cells. */
  share(distance: number): number {
    const percent = 38 + 8 * this.heat + this.dice.between(-8, 4);
    return Math.max(Math.round((distance * percent) / 100), 1);
  }

  /** Lays a gap to jump, and the fruit that shows how. Over a floor it stays level, or she could not climb out. */
  leap(rise = this.dice.chance(70) ? this.slope() : 0): void {
    const up = this.isSafe ? 0 : rise;
    const width = this.share(this.reach.jump(up));
    this.arc(width, Math.min(Math.max(up, 0) + (width > 3 ? 2 : 1), this.reach.climb));
    this.gap(width);
    this.y += up;
  }

  /** Hangs fruit in a bow over the next columns. Fruit wins lives back, so a short bow is only its top. */
  arc(width: number, top: number): void {
    this.put(width >> 1, top, "o");
    if (width < 5 && !this.isSafe) return;
    this.put(0, top - 1, "o");
    this.put(width - 1, top - 1, "o");
  }

  /** Top row first. */
  rows(): string[][] {
    const columns = Array.from({ length: this.x }, (_, x) => this.#column(x));
    const used = columns.flatMap(({ surface = this.y, chars }) => [surface, ...chars.keys()]);
    const [bottom, top] = [Math.min(...used) - EARTH, Math.max(...used) + SKY];
    return Array.from({ length: top - bottom + 1 }, (_, row) =>
      columns.map(({ surface = bottom, chars }) =>
        top - row < surface ? "#" : (chars.get(top - row) ?? "."),
      ),
    );
  }

  #column(x: number): Column {
    this.#columns[x] ??= { chars: new Map() };
    return this.#columns[x];
  }
}

/** Lays a stretch of a level. It begins beside ground, ends with ground, and can be passed from a standstill. */
export type Piece = (course: Course) => void;

export const bare = (width: number) => ".".repeat(width);

/** The choice for the heat: the last one serves for any that is higher. */
export const byHeat = <T>({ heat }: Course, ...choices: T[]) => choices[Math.min(heat, choices.length - 1)];
