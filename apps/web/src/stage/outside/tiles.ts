import type { GameDefinition } from "@tick-arcade/core";
import { TileFlag } from "@tick-arcade/core/engine";
import * as v from "valibot";
import { type Bitmap, blank, layered, painted, pixelAt, resized, stamp } from "../../art/bitmap.ts";
import { frames as framesIn, ramp } from "../../art/grid.ts";
import { colour } from "../../art/palette.ts";
import { blockTile, type Masonry } from "../../art/terrain/block.ts";
import { materials } from "../../art/terrain/materials.ts";
import { Side, TILE_PIXELS } from "../../art/terrain/sides.ts";
import type { TileArt } from "../../art/terrain/theme.ts";
import { trims } from "../../art/terrain/trims.ts";
import { fitted } from "./actors.ts";
import { at, checked, Flag, fields, listOf, maybe, number, requireKnown, shades } from "./checks.ts";
import type { Files } from "./media.ts";
import { framesOf, inFull, readArt } from "./read-art.ts";

/** A tile's art, once it is known what the theme has in an empty cell. */
export type TileOver = (ground: TileArt | undefined) => TileArt;

/** What it takes to read a game's tiles. `side` is a cell's, in art pixels. */
export interface TileContext {
  readonly tiles: GameDefinition["tiles"];
  readonly side: number;
  readonly files: Files;
  readonly trueSize: boolean;
}

const INK = colour("k");
const ALL_SIDES = Side.Up | Side.Right | Side.Down | Side.Left;
const DECOR_VARIATIONS = 48;
const piece = (joined: number, before: number, after: number) =>
  joined & before ? (joined & after ? 2 : 3) : joined & after ? 1 : 0;

/** How many frames each way of joining takes, and which of them shows. */
const JOINS = {
  row: { count: 4, frame: (joined: number) => piece(joined, Side.Left, Side.Right) },
  column: { count: 4, frame: (joined: number) => piece(joined, Side.Up, Side.Down) },
  grid: { count: 16, frame: (joined: number) => joined & ALL_SIDES },
};

/** The picture with a line of ink along each side on which it has no neighbour. */
function edged(picture: Bitmap, joined: number): Bitmap {
  const last = picture.width - 1;
  return painted(picture.width, picture.height, (x, y) => {
    const sides =
      (y ? 0 : Side.Up) | (x < last ? 0 : Side.Right) | (y < last ? 0 : Side.Down) | (x ? 0 : Side.Left);
    return sides & ~joined && pixelAt(picture, x, y) ? INK : pixelAt(picture, x, y);
  });
}

function onGround(
  ground: TileArt | undefined,
  side: number,
  joined: number,
  variation: number,
  top?: Bitmap,
): Bitmap {
  const tile = layered([ground?.paint(joined, variation) ?? blank(side, side), 0, 0]);
  if (top) stamp(tile, top, (side - top.width) >> 1, (side - top.height) >> 1);
  return tile;
}

const namesIn = ({ tiles }: TileContext) =>
  maybe(
    listOf((entry) => {
      const name = checked(v.string(), entry);
      requireKnown(name, tiles.names);
      return name;
    }),
  );

/** A reader of the name of one of the arcade's patterns, or of one drawn like them. */
const patternIn = (patterns: Readonly<Record<string, string>>) => (entry: unknown) => {
  const text = checked(v.string(), entry);
  return /\d/.test(text) ? text : patterns[checked(v.picklist(Object.keys(patterns)), text)];
};

function readMasonry(entry: unknown, name: string, context: TileContext): TileOver {
  const {
    trim,
    trimColours = [..."fgG"],
    joins = [name],
    ...given
  } = fields(
    {
      material: patternIn(materials),
      colours: (colours) => shades(5)(colours ?? "nNdDe"),
      trim: maybe(patternIn(trims)),
      trimColours: maybe(shades()),
      joins: namesIn(context),
    },
    entry,
  );
  at("material", () => {
    const [{ width, height }] = framesIn(given.material, ramp(given.colours));
    if (width !== TILE_PIXELS || height !== TILE_PIXELS)
      throw new Error(`a pattern is ${TILE_PIXELS} pixels square`);
  });
  if (trim) at("trim", () => framesIn(trim, ramp(trimColours)));
  const masonry: Masonry = { ...given, trim: trim ? [trim, trimColours] : undefined };
  const { side } = context;
  return (ground) => ({
    joins,
    paint: (joined, variation) =>
      onGround(ground, side, joined, variation, resized(blockTile(masonry, joined, variation), side, side)),
  });
}

/** Reads the art of the tile with this name. */
export function readTile(entry: unknown, name: string, context: TileContext): TileOver {
  const given = inFull(entry);
  if ("material" in given) return readMasonry(given, name, context);
  const { tiles, side, files, trueSize } = context;
  const code = tiles.names.indexOf(name);
  const isSolid = (tiles.flags[code] & TileFlag.Solid) !== 0;
  const fills = code === 0 || isSolid;
  const { outline, ...unlined } = given;
  const more = {
    join: v.optional(v.picklist(["row", "column", "grid"])),
    joins: namesIn(context),
    hovers: Flag,
  };
  // A line around each tile would make a grid of them, so only what stands clear of its cell's sides has one.
  const standsClear = (frame: Bitmap) => !given.join && frame.width < side && frame.height < side;
  const art = readArt(fills ? unlined : given, files, more, (frame) => !fills && standsClear(frame));
  const isEdged =
    at("outline", () => checked(v.optional(v.boolean()), outline)) ?? (isSolid && !art.join && !given.image);
  const join = art.join && JOINS[art.join];
  if (join && art.frames.length !== join.count)
    throw new Error(`to join in a ${art.join} it needs ${join.count} frames, not ${art.frames.length}`);
  const frames = art.frames.map((frame) =>
    fills ? resized(frame, side, side) : trueSize ? frame : fitted(frame, { width: side, height: side }),
  );
  const moving =
    !join && (art.hovers || art.isTimed) ? { frames, frameMs: art.frameMs, hovers: art.hovers } : undefined;
  const solids = tiles.names.filter((_, each) => tiles.flags[each] & TileFlag.Solid);
  return (ground) => ({
    joins: art.joins ?? (join ? [name] : isSolid ? solids : (ground?.joins ?? [])),
    moving,
    paint(joined, variation) {
      const frame = frames[join?.frame(joined) ?? 0];
      const top = fills && isEdged ? edged(frame, joined) : frame;
      return onGround(ground, side, joined, variation, moving ? undefined : top);
    },
  });
}

/** Reads what grows on the ground and hangs under it, as the art of the empty tile. */
export function readDecor(entry: unknown, context: TileContext): TileArt {
  const { tiles, side, files } = context;
  const {
    on,
    standing = [],
    hanging = [],
    share,
  } = fields(
    {
      on: namesIn(context),
      standing: framesOf(files),
      hanging: framesOf(files),
      share: v.optional(number(0, 1), 0.5),
    },
    entry,
  );
  return {
    joins: on ?? tiles.names.filter((_, code) => tiles.flags[code] & TileFlag.Solid),
    variations: DECOR_VARIATIONS,
    endsAtEdge: true,
    paint(joined, variation) {
      const tile = blank(side, side);
      if (variation >= share * DECOR_VARIATIONS) return tile;
      const [below, above] = [standing, hanging].map((shapes) => shapes[variation % shapes.length]);
      if (below && joined & Side.Down) stamp(tile, below, (side - below.width) >> 1, side - below.height);
      if (above && joined & Side.Up) stamp(tile, above, (side - above.width) >> 1, 0);
      return tile;
    },
  };
}
