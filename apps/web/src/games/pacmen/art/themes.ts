import { type Bitmap, layered } from "../../../art/bitmap.ts";
import type { Scenery } from "../../../art/scenery/places.ts";
import { places } from "../../../art/scenery/places.ts";
import { blockTile, type Masonry } from "../../../art/terrain/block.ts";
import { floorTile } from "../../../art/terrain/floor.ts";
import type { Theme, TileArt } from "../../../art/terrain/theme.ts";
import { cookie, door, key, killGift, lifeGift, superGift, timeGift } from "./treats.ts";

const SEEN_FROM_ABOVE = { frontPixels: 4, muting: 0.42 };
const COOKIE_INSET = 4;
const GLINT_MS = 400;

function theme(scenery: Scenery, masonry: Masonry, tinge: string): Theme {
  const joins = ["wall"];
  const floor: TileArt = { joins, paint: (walls, variation) => floorTile(tinge, walls, variation) };
  const onFloor = (paint: TileArt["paint"], inset = 0): TileArt => ({
    joins,
    paint: (walls, variation) =>
      layered([floor.paint(walls, variation), 0, 0], [paint(walls, variation), inset, inset]),
  });
  const hovering = (...frames: Bitmap[]): TileArt => ({
    ...floor,
    moving: { frames, frameMs: GLINT_MS, hovers: true },
  });
  return {
    scenery,
    tiles: {
      floor,
      key: hovering(...key),
      "super-gift": hovering(superGift),
      "life-gift": hovering(lifeGift),
      "kill-gift": hovering(killGift),
      "time-gift": hovering(timeGift),
      wall: onFloor((walls, variation) => blockTile({ ...masonry, ...SEEN_FROM_ABOVE }, walls, variation)),
      door: onFloor(() => door),
      cookie: onFloor(() => cookie, COOKIE_INSET),
    },
  };
}

/** One for each maze, in order, and then round again. */
export const themes: readonly Theme[] = [
  theme(places.forest, { material: "hedge", colours: "kfgGI" }, "N"),
  theme(places.village, { material: "brick", colours: "amupS" }, "z"),
  theme(places.peaks, { material: "crystal", colours: "nzlLw" }, "z"),
  theme(places.dunes, { material: "ashlar", colours: "abBsc" }, "m"),
  theme(places.grotto, { material: "cobble", colours: "nztTq" }, "N"),
  theme(places.furnace, { material: "plate", colours: "nNdDe" }, "m"),
  theme(places.rooftops, { material: "plank", colours: "kabBs" }, "t"),
  theme(places.keep, { material: "brick", colours: "nNvVI" }, "f"),
];
