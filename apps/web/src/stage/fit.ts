import type { Size } from "../art/bitmap.ts";
import type { Frame } from "./drawing/camera.ts";
import type { CameraSettings } from "./look/look.ts";

/** How a world is shown in a host. */
export interface Fit extends Frame {
  /** Device pixels to an art pixel. */
  readonly scale: number;
}

/** A whole scale, which needs no smoothing at all, is taken if it keeps this share of the largest size. */
const WHOLE_SCALE_SHARE = 0.94;

/**
 * Fits a world (art pixels) into a host (device pixels). If the whole of it would be smaller than `minScale`,
 * only a part is shown, at `closeScale` or more, and it scrolls.
 *
 * Between whole scales, nearest-pixel scaling makes some art pixels wider than others. So the canvas is drawn
 * at the next whole `zoom` and the browser shrinks it smoothly: every pixel is the same size, with sharp edges.
 */
export function fit(world: Size, host: Size, minScale = 0, closeScale = minScale): Fit {
  const largest = Math.min(host.width / world.width, host.height / world.height);
  if (largest < minScale) {
    const scale = Math.ceil(closeScale);
    const part = (side: keyof Size) => Math.max(1, Math.min(world[side], Math.floor(host[side] / scale)));
    return { width: part("width"), height: part("height"), scale, zoom: scale };
  }
  const whole = Math.floor(largest);
  const scale = whole >= Math.max(minScale, largest * WHOLE_SCALE_SHARE) ? whole : largest;
  return { ...world, scale, zoom: Math.max(1, Math.ceil(scale)) };
}

/** A camera that follows the player shows cells of at least this many CSS pixels. */
const CLOSE_CELL = 24;
/** However much the player wants to see, a cell is never smaller than this, which bounds the work of a frame. */
const SMALLEST_CELL = 6;

/**
 * The two views that the player can choose between; they are the same where the level is large enough whole.
 * `cell` is a cell's side in CSS pixels at a scale of 1.
 */
export function cameraFits(
  world: Size,
  host: Size,
  cell: number,
  scrollsBelow?: number,
): [close: Fit, whole: Fit] {
  if (scrollsBelow === undefined) return [fit(world, host), fit(world, host)];
  const close = fit(world, host, scrollsBelow / cell, CLOSE_CELL / cell);
  const scrolls = close.width < world.width || close.height < world.height;
  return [close, scrolls ? fit(world, host, SMALLEST_CELL / cell) : close];
}

/**
 * Fits a scroller's view into a host: as large as its least columns and rows allow, and then with as many more as there
 * is room for. `cell` is in art pixels. It is never wider than the world, but may be taller, with sky above.
 */
export function scrollerFit(world: Size, host: Size, cell: number, camera: CameraSettings): Fit {
  const least = { width: Math.min(world.width, camera.columns * cell), height: camera.rows * cell };
  const { scale, zoom } = fit(least, host);
  const side = (name: keyof Size, most: number) =>
    Math.max(least[name], Math.min(most, Math.floor(host[name] / scale) || 0));
  const width = side("width", Math.min(world.width, camera.mostColumns * cell));
  return { width, height: side("height", camera.mostRows * cell), scale, zoom };
}
