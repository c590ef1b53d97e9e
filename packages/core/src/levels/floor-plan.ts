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
  const kinds = new Map(format.legend.map(({ char, kind }) => [char, kind]));
  const counts = new Map<string, number>();
  const codes: number[] = [];
  const starts: Start[] = [];
  for (const names of format.tilesOf(level).reverse()) codes.push(...names.map((name) => code[name]));
  level.grid.toReversed().forEach((text, row) => {
    [...text].forEach((char, column) => {
      const kind = kinds.get(char);
      if (kind) starts.push({ kind, x: column * cellSize, y: row * cellSize });
      counts.set(char, (counts.get(char) ?? 0) + 1);
    });
  });
  return {
    codes: new Uint8Array(codes),
    starts,
    count: (chars) => [...chars].reduce((sum, char) => sum + (counts.get(char) ?? 0), 0),
  };
}
