import { type Bitmap, painted, pixelAt } from "../bitmap.ts";
import { frames, ramp } from "../grid.ts";
import { colour, mix, type Shades } from "../palette.ts";
import { materials } from "./materials.ts";
import { NOTCHES, Side, TILE_PIXELS } from "./sides.ts";
import { trims } from "./trims.ts";

/** How a theme's solid tiles look. Colours are listed darkest first. */
export interface Masonry {
  /** The name of one of the `materials`, or a pattern like theirs. */
  readonly material: string;
  /** Five colours. */
  readonly colours: Shades;
  /** What lies on top, seen from the side, by its name among the `trims` or as a pattern, and its colours. */
  readonly trim?: readonly [string, Shades] | undefined;
  /** Rows of shaded front that show below a wall seen from above. */
  readonly frontPixels?: number;
  /** From 0 to 1: how far the pattern sinks into its shade, where it would otherwise outshine the play. */
  readonly muting?: number;
}

/** How many variations of a tile are worth asking for: a multiple of each material's count. */
export const VARIATIONS = 6;

const INK = colour("k");
const LAST = TILE_PIXELS - 1;
const FAR = TILE_PIXELS;
/** How much of a corner is cut off where two open sides meet, in pixels. */
const ROUNDING = 2;
/** Rock darkens with its depth in pixels, in steps, so that a large mass recedes and its edge stands out. */
const BURIAL = [
  { depth: 14, shade: 0.52 },
  { depth: 11, shade: 0.36 },
  { depth: 8, shade: 0.18 },
];

/** How far a pixel is from the nearest of its tile's inner corners. */
function fromNotch(joined: number, x: number, y: number): number {
  let nearest = FAR;
  for (const { bit, dx, dy } of NOTCHES) {
    if (joined & bit) nearest = Math.min(nearest, Math.hypot(dx > 0 ? LAST - x : x, dy > 0 ? y : LAST - y));
  }
  return nearest;
}

/** A solid tile: lit from the top left, and outlined and rounded on the sides that are not `joined`. */
export function blockTile(masonry: Masonry, joined: number, variation: number): Bitmap {
  const colours = ramp(masonry.colours);
  const faces = frames(materials[masonry.material] ?? masonry.material, colours);
  const face = faces[variation % faces.length];
  const toppings = masonry.trim && frames(trims[masonry.trim[0]] ?? masonry.trim[0], ramp(masonry.trim[1]));
  const trim = toppings?.[variation % toppings.length];
  const front = masonry.frontPixels ?? 1;
  return painted(TILE_PIXELS, TILE_PIXELS, (x, y) => {
    const top = joined & Side.Up ? FAR : y;
    const left = joined & Side.Left ? FAR : x;
    const bottom = joined & Side.Down ? FAR : LAST - y;
    const right = joined & Side.Right ? FAR : LAST - x;
    const fromCorner = Math.min(top, bottom) + Math.min(left, right);
    if (fromCorner < ROUNDING) return 0;
    const depth = Math.min(top, left, bottom, right, fromNotch(joined, x, y));
    if (fromCorner === ROUNDING || depth === 0) return INK;
    const plain = pixelAt(face, x, y);
    const pixel = mix(plain, colours[1], (masonry.muting ?? 0) / (plain === colours[4] ? 3 : 1));
    const topping = trim ? pixelAt(trim, x, top - 1) : 0;
    if (topping) return topping === INK ? colours[0] : topping;
    if (bottom <= front) return mix(pixel, colours[0], bottom === 1 ? 0.8 : 0.6);
    if (right === 1) return mix(pixel, colours[0], 0.5);
    const isLit = top === 1 || left === 1 || (front > 1 && bottom === front + 1);
    if (isLit) return mix(pixel, colours[3], 0.85);
    return mix(pixel, colours[0], BURIAL.find((step) => depth >= step.depth)?.shade ?? 0);
  });
}
