import type { Game } from "@tick-arcade/core";
import type { Size } from "../art/bitmap.ts";
import type { Frame } from "../stage/drawing/camera.ts";
import { scrollerOf, worldOf } from "../stage/drawing/game-drawer.ts";
import { scrollerFit } from "../stage/fit.ts";
import type { Look } from "../stage/look/look.ts";

/** Art pixels. */
const LARGEST_PICTURE: Size = { width: 640, height: 512 };
const SCROLLER_SHAPE = 16 / 9;
/** Cells along a picture's shorter side. Where the whole level would take more than the most, it follows the player. */
const CELLS = { most: 42, following: 16 };

/** The size of picture that shows the level in play with one pixel to each of the art's. */
export function fullSizeOf(game: Game, look: Look): Size {
  const world = worldOf(game, look);
  const scroller = scrollerOf(game, look);
  if (!scroller) {
    const side = (name: keyof Size) => Math.min(LARGEST_PICTURE[name], Math.ceil(world[name]));
    return { width: side("width"), height: side("height") };
  }
  const cell = game.tiles.size * look.density;
  const { columns, mostColumns, rows } = scroller;
  const across = Math.max(columns, Math.min(mostColumns, Math.round(rows * SCROLLER_SHAPE)));
  return { width: Math.ceil(Math.min(world.width, across * cell)), height: Math.ceil(rows * cell) };
}

/** The least size that holds both. */
export function holding(one: Size, other: Size): Size {
  return { width: Math.max(one.width, other.width), height: Math.max(one.height, other.height) };
}

/** How the level in play is shown in a picture of a given size. It is enlarged only by whole steps. */
export function frameIn(size: Size, game: Game, look: Look): Frame {
  const world = worldOf(game, look);
  const cell = game.tiles.size * look.density;
  const scroller = scrollerOf(game, look);
  const shorter = Math.min(size.width, size.height);
  let scale = Math.min(size.width / world.width, size.height / world.height);
  if (scroller) scale = scrollerFit(world, size, cell, scroller).scale;
  else if (look.scrollsBelowCssPixels !== undefined && scale * cell < shorter / CELLS.most)
    scale = Math.max(scale, Math.min(1, shorter / CELLS.following / cell));
  const zoom = scale < 1 ? scale : Math.floor(scale);
  return {
    width: Math.min(world.width, Math.round(size.width / zoom)),
    // A scroller has sky above a low level.
    height: Math.min(scroller ? Number.POSITIVE_INFINITY : world.height, Math.round(size.height / zoom)),
    zoom,
  };
}
