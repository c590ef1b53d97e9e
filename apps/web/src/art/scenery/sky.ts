import { type Bitmap, painted, type Size, stamp } from "../bitmap.ts";
import { ramp } from "../grid.ts";
import { noise } from "../noise.ts";
import { along, type Colour, colour, faded, mix, type Shades } from "../palette.ts";
import { sparkle } from "../particles.ts";

/** A sky, as data. */
export interface Sky {
  /** Sets where its stars, clouds and hills fall. */
  readonly seed: number;
  /** From the top down to the horizon. */
  readonly sky: Shades;
  /** How many there are in 512 by 512 art pixels. */
  readonly stars: number;
  /** A sun or moon; `x`, `y` and `radius` are shares of the view, from its top left. */
  readonly orb?:
    | { readonly colour: string; readonly x: number; readonly y: number; readonly radius: number }
    | undefined;
}

/** How far the sky of a place is drawn toward night, so that what is in play is always brighter. */
const DIMMING = 0.3;
/** The share of the height at which the sky has its last colour. */
const HORIZON = 0.72;
const STAR_AREA = 512 * 512;
const BANDS = 20;
const HALO_RINGS = 4;

/** The sky's colour from 0 (the top) to 1 (the horizon). */
export function skyColour({ sky }: Sky, down: number, dimming = DIMMING): Colour {
  return mix(along(ramp(sky), down), colour("n"), dimming);
}

function paintOrb(key: string, radius: number, isDim: boolean): Bitmap {
  const reach = radius * 2;
  const rings = Array.from({ length: HALO_RINGS + 1 }, (_, ring) =>
    faded(colour(key), ring ? (isDim ? 0.16 : 0.32) / ring : isDim ? 0.52 : 1),
  );
  return painted(2 * reach, 2 * reach, (x, y) => {
    const beyond = Math.hypot(x + 0.5 - reach, y + 0.5 - reach) / radius - 1;
    return rings[Math.max(0, Math.ceil(beyond * HALO_RINGS))] ?? 0;
  });
}

/** Paints a sky in dithered bands, with its stars and its sun or moon. */
export function paintSky(sky: Sky, { width, height }: Size, dimming = DIMMING): Bitmap {
  const bands = Array.from({ length: BANDS + 1 }, (_, band) => skyColour(sky, band / BANDS, dimming));
  const bandsPerRow = BANDS / (height * HORIZON);
  const picture = painted(width, height, (x, y) => {
    const dither = (x + y) & 1 ? 0.25 : 0;
    return bands[Math.min(BANDS, Math.floor(y * bandsPerRow + dither))];
  });
  const twinkles = sparkle("DD").slice(2);
  for (let star = 0; star < (sky.stars * width * height) / STAR_AREA; star++) {
    const x = Math.floor(noise(sky.seed, 3 * star) * width);
    const y = Math.floor(noise(sky.seed, 3 * star + 1) ** 1.5 * height * HORIZON * 0.8);
    const light = noise(sky.seed, 3 * star + 2);
    if (light > 0.92) stamp(picture, twinkles[0], x, y);
    else picture.pixels[y * width + x] = mix(picture.pixels[y * width + x], colour("w"), 0.15 + light / 2);
  }
  if (sky.orb) {
    const orb = paintOrb(sky.orb.colour, Math.round(sky.orb.radius * height), dimming > 0);
    stamp(
      picture,
      orb,
      Math.round(sky.orb.x * width - orb.width / 2),
      Math.round(sky.orb.y * height - orb.height / 2),
    );
  }
  return picture;
}
