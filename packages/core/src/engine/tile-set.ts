import type { Entity } from "./component.ts";
import type { Help } from "./prefab.ts";
import { describeValue } from "./quote.ts";
import { refuseUnknown } from "./unknown-names.ts";
import type { World } from "./world.ts";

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
  /** Solid from above only, to an `Actor`. */
  OneWay: 256,
  /** Solid or one-way, and so can be stood on. */
  Floor: 257,
  /** Hurts a player who touches it, or stands on it if it is solid. */
  Hurts: 512,
  /** May come or go in play. A return to a checkpoint lays it afresh. */
  Changes: 1024,
  /** Is there to be taken. */
  Pickup: 2048,
} as const;

/** Something that happens when a player meets the tile in a cell. */
export type TileEffect = (world: World, player: Entity, cell: number) => void;

/** A row of a game's table of tiles. */
export interface Tile {
  /** `TileFlag` bits. */
  readonly flags?: number;
  /** Its character in level files, if levels place it. */
  readonly char?: string;
  /** What to call it; the name by default. */
  readonly label?: string;
  readonly help?: Help;
  /** For each tick in which a player overlaps it. */
  readonly onTouch?: TileEffect;
  /** For each tick in which a player stands on it. */
  readonly onStand?: TileEffect;
  /** How far inside its cell a touch begins, in sub-pixels. */
  readonly inset?: { readonly sides?: number; readonly top?: number; readonly bottom?: number };
  /** The most entities that each one in a level can have in play. */
  readonly spawns?: number;
}

/** Tiles by name, each as a row or as its flags alone. */
export type TileTable<Name extends string = string> = Readonly<Record<Name, Tile | number>>;

/** The sorts of tile in a game. */
export interface TileSet<Name extends string = string> {
  /** A cell's side in sub-pixels. */
  readonly cellSize: number;
  /** Each code's name. */
  readonly names: readonly Name[];
  /** Each code's `TileFlag` bits. */
  readonly flags: Uint16Array;
  /** Each code's row. */
  readonly rows: readonly Tile[];
  /** Each name's code. */
  readonly code: Readonly<Record<Name, number>>;
}

/** A code is one byte of state. */
const MOST_TILES = 256;
const ROW_FIELDS = ["flags", "char", "label", "help", "onTouch", "onStand", "inset", "spawns"];

/** Defines a game's tiles. The first is the empty one. `cellSize` is a power of two. */
export function defineTiles<Name extends string>(cellSize: number, table: TileTable<Name>): TileSet<Name> {
  if (!(cellSize >= 1) || cellSize !== 1 << (31 - Math.clz32(cellSize))) {
    throw new RangeError(`a cell's size must be a power of two, not ${describeValue(cellSize)}`);
  }
  const none = { cellSize, names: [], flags: new Uint16Array(0), rows: [], code: {} };
  return withTiles(none, table) as TileSet<Name>;
}

/** A set with more tiles after its own, which keep their codes. */
export function withTiles(tiles: TileSet, table: TileTable): TileSet {
  const names = [...tiles.names, ...Object.keys(table)];
  const rows = [...tiles.rows, ...Object.entries(table).map(([name, given]) => rowOf(name, given))];
  const twin = Object.keys(table).find((name) => tiles.names.includes(name));
  if (twin !== undefined) throw new Error(`two tiles are named "${twin}"`);
  if (names.length > MOST_TILES) throw new RangeError(`a game has at most ${MOST_TILES} sorts of tile`);
  return {
    cellSize: tiles.cellSize,
    names,
    flags: Uint16Array.from(rows, ({ flags = 0 }) => flags),
    rows,
    code: Object.fromEntries(names.map((name, code) => [name, code])),
  };
}

function rowOf(name: string, given: Tile | number): Tile {
  if (typeof given === "number") return { flags: given };
  if (typeof given !== "object") throw new TypeError(`the tile "${name}" needs TileFlag bits, or a row`);
  refuseUnknown(`the tile "${name}" cannot have`, given, ROW_FIELDS);
  refuseUnknown(`the inset of the tile "${name}" has no`, given.inset ?? {}, ["sides", "top", "bottom"]);
  return given;
}
