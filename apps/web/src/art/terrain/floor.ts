import { type Bitmap, painted, pixelAt } from "../bitmap.ts";
import { frames } from "../grid.ts";
import { colour, mix } from "../palette.ts";
import { Side, TILE_PIXELS } from "./sides.ts";

// Flagstones, in three shades so close that nothing on them is taken for something to eat.
const FLAGSTONES = `
  3333333333333331 3333333133333331 3333333333333331
  3222222222222221 3222222132222221 3222222222222221
  3222222222222221 3222222132222221 3222222222122221
  3222222222222221 3222222132222221 3222222221222221
  3222222222222221 3222222132222221 3222222221222221
  3222222222222221 3222222132222221 3222222222222221
  3222222222222221 3222222132222221 3222222222222221
  3222222222222221 1111111111111111 3222222222222221
  3222222222222221 3333333133333331 3222222222222221
  3222222222222221 3222222132222221 3222222222222221
  3222222222222221 3222222132222221 3222222222222221
  3222222222222221 3222222132222221 3223322222222221
  3222222222222221 3222222132222221 3221122222222221
  3222222222222221 3222222132222221 3222222222222221
  3222222222222221 3222222132222221 3222222222222221
  1111111111111111 1111111111111111 1111111111111111`;

const SHADOW_PIXELS = 3;

/** A dark floor tinged with one colour, in the shadow of any wall above or left of it (`walls`). */
export function floorTile(tinge: string, walls: number, variation: number): Bitmap {
  const ink = colour("k");
  const stones = frames(
    FLAGSTONES,
    [0.2, 0.32, 0.38].map((share) => mix(ink, colour(tinge), share)),
  );
  return painted(TILE_PIXELS, TILE_PIXELS, (x, y) => {
    const pixel = pixelAt(stones[variation % stones.length], x, y);
    const isShaded = (walls & Side.Up && y < SHADOW_PIXELS) || (walls & Side.Left && x < SHADOW_PIXELS - 1);
    return isShaded ? mix(pixel, ink, 0.55) : pixel;
  });
}
