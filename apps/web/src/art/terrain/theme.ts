import type { Bitmap } from "../bitmap.ts";
import type { Backdrop } from "../scenery/backdrop.ts";

/** A looping animation on a tile. */
export interface Moving {
  readonly frames: readonly Bitmap[];
  readonly frameMs: number;
  /** Whether it bobs up and down. */
  readonly hovers: boolean;
}

/** How one sort of tile is drawn. */
export interface TileArt {
  /** The tiles that count as its neighbours. */
  readonly joins: readonly string[];
  /** `joined` holds the sides (see `Side` and `NOTCHES`) where such a neighbour is; `variation` breaks up repeats. */
  paint(joined: number, variation: number): Bitmap;
  /** How many variations are worth asking for, if not the usual few. */
  readonly variations?: number;
  /** Seen from the side, a tile joins what is beyond the level's edge, unless it has this. */
  readonly endsAtEdge?: boolean;
  /** What plays in the middle of the cell, over what is painted. */
  readonly moving?: Moving | undefined;
}

/** The look of a level. */
export interface Theme {
  readonly scenery: Backdrop;
  /** Whether what is in the top row has the sky above it, and does not go on out of sight. */
  readonly hasOpenSky?: boolean;
  /** By tile name. A tile that is not here shows the backdrop. */
  readonly tiles: Readonly<Record<string, TileArt>>;
}

/** The same art under each of several tile names. */
export function alike(names: readonly string[], art: TileArt): Record<string, TileArt> {
  return Object.fromEntries(names.map((name) => [name, art]));
}
