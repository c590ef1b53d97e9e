/** What a place on the map is, as bits. A game's own flags go from `Custom` up to 128. */
export const TileFlag = {
  Solid: 1,
  /** Beyond the left or right edge. */
  Sides: 2,
  /** Beyond the top or bottom edge. */
  Ends: 4,
  /** Solid, or beyond any edge. */
  Wall: 7,
  Custom: 8,
} as const;

/** The sorts of tile in a game. */
export interface TileSet<Name extends string = string> {
  /** A cell's side in sub-pixels. */
  readonly cellSize: number;
  /** Each code's name. */
  readonly names: readonly Name[];
  /** Each code's `TileFlag` bits. */
  readonly flags: Uint8Array;
  /** Each name's code. */
  readonly code: Readonly<Record<Name, number>>;
}

/** Defines a game's tiles, by name and flags. The first is the empty one. `cellSize` is a power of two. */
export function defineTiles<Name extends string>(
  cellSize: number,
  flagsByName: Readonly<Record<Name, number>>,
): TileSet<Name> {
  if (!(cellSize >= 1) || cellSize !== 1 << (31 - Math.clz32(cellSize))) {
    throw new RangeError(`a cell's size must be a power of two, not ${cellSize}`);
  }
  const names = Object.keys(flagsByName) as Name[];
  return {
    cellSize,
    names,
    flags: Uint8Array.from(names, (name) => flagsByName[name]),
    code: Object.fromEntries(names.map((name, code) => [name, code])) as Record<Name, number>,
  };
}
