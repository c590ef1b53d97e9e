import { defineTiles, TileFlag } from "../../engine/tile-set.ts";
import { tuning } from "./tuning.ts";

export const tiles = defineTiles(tuning.cell, {
  empty: 0,
  block: TileFlag.Solid,
  pipe: TileFlag.Solid,
  "mushroom-block": TileFlag.Solid,
  "flower-block": TileFlag.Solid,
  "star-block": TileFlag.Solid,
});
