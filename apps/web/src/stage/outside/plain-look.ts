import { Button, type GameDefinition } from "@tick-arcade/core";
import { TileFlag } from "@tick-arcade/core/engine";
import { blank, stamp } from "../../art/bitmap.ts";
import { labelledShape } from "../../art/labelled-shape.ts";
import { places } from "../../art/scenery/places.ts";
import { blockTile, type Masonry } from "../../art/terrain/block.ts";
import { floorTile } from "../../art/terrain/floor.ts";
import { TILE_PIXELS } from "../../art/terrain/sides.ts";
import type { Theme, TileArt } from "../../art/terrain/theme.ts";
import { commonReactions } from "../look/bursts.ts";
import type { Look } from "../look/look.ts";
import { CELL } from "./actors.ts";
import { USUAL_CAMERA } from "./read-look.ts";

const STONE: Masonry = { material: "cobble", colours: "nNdDe" };
/** Cells. Seen from the side, a longer level than this is one to scroll through. */
const LONGEST_ROOM = 40;

/** Stone for the first solid tile, floor or air for the empty one, and a labelled shape for any other. */
function plainTiles({ tiles }: GameDefinition, seenFrom: Look["seenFrom"]): Theme["tiles"] {
  const solids = tiles.names.filter((_, code) => tiles.flags[code] & TileFlag.Solid);
  const ground: TileArt["paint"] = (walls, variation) =>
    seenFrom === "above" ? floorTile("z", walls, variation) : blank(TILE_PIXELS, TILE_PIXELS);
  const tileOf = (name: string, code: number): TileArt => ({
    joins: solids,
    paint(walls, variation) {
      const picture = ground(walls, variation);
      if (solids.includes(name)) stamp(picture, blockTile(STONE, walls, variation), 0, 0);
      if (code > 0 && name !== solids[0]) stamp(picture, labelledShape(name, CELL), 0, 0);
      return picture;
    },
  });
  return Object.fromEntries(tiles.names.map((name, code) => [name, tileOf(name, code)]));
}

/** A look for a game that the arcade has never met, but for its actors. It is seen from the side if it has a jump. */
export function plainLook(
  definition: GameDefinition,
  seenFrom: Look["seenFrom"] = definition.buttons & Button.Jump ? "side" : "above",
): Look {
  const cell = definition.tiles.cellSize / definition.subPixels;
  return {
    density: TILE_PIXELS / cell,
    seenFrom,
    pointsOutHero: true,
    longestStep: cell,
    // What is clicked must be in sight.
    scrollsBelowCssPixels: definition.pointer ? undefined : 20,
    camera:
      seenFrom === "side" && !definition.pointer ? { ...USUAL_CAMERA, beyond: LONGEST_ROOM } : undefined,
    themes: [{ scenery: places.village, tiles: plainTiles(definition, seenFrom) }],
    actors: {},
    reactions: commonReactions,
  };
}
