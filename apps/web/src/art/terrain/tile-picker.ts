import type { TileView } from "@tick-arcade/core";
import type { Bitmap } from "../bitmap.ts";
import { noise } from "../noise.ts";
import { VARIATIONS } from "./block.ts";
import { NOTCHES, Side } from "./sides.ts";
import type { Theme, TileArt } from "./theme.ts";

/** The picture of the tile `name` at a place among its neighbours; row 0 is at the bottom. */
export type TilePicker = (
  tiles: Pick<TileView, "nameAt">,
  name: string,
  column: number,
  row: number,
) => Bitmap | undefined;

/** Picks a theme's tiles, painting each picture once. */
export function tilePicker(theme: Theme, seenFrom: "above" | "side"): TilePicker {
  const pictures = new Map<TileArt, Bitmap[]>();
  // Seen from the side, the ground goes on past the edge of the view; a maze ends there.
  const joins = (art: TileArt, neighbour: string | undefined) =>
    neighbour === undefined ? seenFrom === "side" : art.joins.includes(neighbour);

  return (tiles, name, column, row) => {
    const art = theme.tiles[name];
    if (!art) return undefined;
    let joined =
      (joins(art, tiles.nameAt(column, row + 1)) ? Side.Up : 0) |
      (joins(art, tiles.nameAt(column + 1, row)) ? Side.Right : 0) |
      (joins(art, tiles.nameAt(column, row - 1)) ? Side.Down : 0) |
      (joins(art, tiles.nameAt(column - 1, row)) ? Side.Left : 0);
    for (const { bit, sides, dx, dy } of NOTCHES) {
      if ((joined & sides) === sides && !joins(art, tiles.nameAt(column + dx, row + dy))) joined |= bit;
    }
    const variation = Math.floor(noise(column, row) * VARIATIONS);
    const known = pictures.get(art) ?? [];
    pictures.set(art, known);
    known[joined * VARIATIONS + variation] ??= art.paint(joined, variation);
    return known[joined * VARIATIONS + variation];
  };
}
