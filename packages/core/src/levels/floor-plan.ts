import type { TileSet } from "../engine/tile-set.ts";
import type { GridFormat, GridLevel } from "./grid.ts";

/** Where an entity starts, in sub-pixels. */
export interface Start {
  readonly kind: string;
  readonly x: number;
  readonly y: number;
}

/** A level in the engine's terms, ready to be laid out. */
export interface FloorPlan {
  /** Tile codes in grid order: bottom row first, left to right. */
  readonly codes: Uint8Array;
  /** In grid order. */
  readonly starts: readonly Start[];
  /** How many cells hold any of `chars`. */
  count(chars: string): number;
}

/** Gives a function from a level to its plan, which it works out once, since every death needs it. */
export function floorPlanner(format: GridFormat, tiles: TileSet): (level: GridLevel) => FloorPlan {
  const plans = new WeakMap<GridLevel, FloorPlan>();
  return (level) => {
    let plan = plans.get(level);
    if (!plan) {
      plan = draw(format, tiles, level);
      plans.set(level, plan);
    }
    return plan;
  };
}

function draw(format: GridFormat, { code, cellSize }: TileSet, level: GridLevel): FloorPlan {
  const { grid, columns, rows } = level;
  const codes = new Uint8Array(columns * rows);
  format.tilesOf(level).forEach((names, row) => {
    const first = (rows - 1 - row) * columns;
    for (let column = 0; column < columns; column++) codes[first + column] = code[names[column]];
  });
  const drawn = grid.toReversed().join("");
  function cellsOf(char: string): number[] {
    const cells: number[] = [];
    for (let cell = drawn.indexOf(char); cell >= 0; cell = drawn.indexOf(char, cell + 1)) cells.push(cell);
    return cells;
  }
  const starts = format.legend
    .flatMap(({ char, kind }) => (kind ? cellsOf(char).map((cell) => ({ kind, cell })) : []))
    .sort((a, b) => a.cell - b.cell)
    .map(({ kind, cell }) => ({
      kind,
      x: (cell % columns) * cellSize,
      y: Math.floor(cell / columns) * cellSize,
    }));
  const counts = new Map<string, number>();
  const countOf = (char: string) =>
    counts.get(char) ?? (counts.set(char, cellsOf(char).length).get(char) as number);
  return { codes, starts, count: (chars) => [...chars].reduce((sum, char) => sum + countOf(char), 0) };
}
