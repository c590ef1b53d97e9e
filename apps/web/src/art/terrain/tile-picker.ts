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
  return (tiles, name, column, row) => {
    const art = theme.tiles[name];
    if (!art) return undefined;
    function joins(dx: number, dy: number): boolean {
      const neighbour = tiles.nameAt(column + dx, row + dy);
      if (neighbour !== undefined) return art.joins.includes(neighbour);
      // Seen from the side, the ground goes on past the edge of the view; a maze ends there.
      return seenFrom === "side" && !art.endsAtEdge && !(theme.hasOpenSky && dx === 0 && dy > 0);
    }
    let joined =
      (joins(0, 1) ? Side.Up : 0) |
      (joins(1, 0) ? Side.Right : 0) |
      (joins(0, -1) ? Side.Down : 0) |
      (joins(-1, 0) ? Side.Left : 0);
    for (const { bit, sides, dx, dy } of NOTCHES) {
      if ((joined & sides) === sides && !joins(dx, dy)) joined |= bit;
    }
    const { variations = VARIATIONS } = art;
    const variation = Math.floor(noise(column, row) * variations);
    const known = pictures.get(art) ?? [];
    pictures.set(art, known);
    known[joined * variations + variation] ??= art.paint(joined, variation);
    return known[joined * variations + variation];
  };
}
