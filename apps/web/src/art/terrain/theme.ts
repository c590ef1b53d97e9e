import type { Bitmap } from "../bitmap.ts";
import type { Scenery } from "../scenery/places.ts";

/** How one sort of tile is drawn. */
export interface TileArt {
  /** The tiles that count as its neighbours. */
  readonly joins: readonly string[];
  /** `joined` holds the sides (see `Side` and `NOTCHES`) where such a neighbour is; `variation` breaks up repeats. */
  paint(joined: number, variation: number): Bitmap;
}

/** The look of a level. */
export interface Theme {
  readonly scenery: Scenery;
  /** By tile name. A tile that is not here shows the backdrop. */
  readonly tiles: Readonly<Record<string, TileArt>>;
}

/** The same art under each of several tile names. */
export function alike(names: readonly string[], art: TileArt): Record<string, TileArt> {
  return Object.fromEntries(names.map((name) => [name, art]));
}
