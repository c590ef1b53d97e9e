import { type Bitmap, blank, painted, resized, type Size, stamp, stampAround } from "../bitmap.ts";
import { noise } from "../noise.ts";
import { along, type Colour, mix } from "../palette.ts";
import { ridge } from "./ranges.ts";
import { paintSky, type Sky } from "./sky.ts";

/** One plane of a backdrop. It repeats sideways without a join. */
export interface Plane {
  readonly bitmap: Bitmap;
  /** Art pixels below the top of the view. */
  readonly top: number;
  /** How much it follows the player, from 0 (infinitely far) to 1. */
  readonly nearness: number;
  /** Art pixels a second. */
  readonly drift: number;
}

interface Sliding {
  /** Its speed as a share of the camera's. */
  readonly scroll: number;
  /** Art pixels a second, to the left. */
  readonly drift: number;
  /** How far up the view it is, as a share. */
  readonly height: number;
  readonly shapes: readonly Bitmap[];
  /** How many of the shapes there are in each repeat. */
  readonly count: number | undefined;
}

interface Hills extends Sliding {
  /** From the ridge down to the foot of the view. */
  readonly hills: readonly Colour[];
  /** How far the ridge strays, as a share of the view. */
  readonly swell: number;
  readonly peaks: boolean;
  /** The colour of a hill's top, or of a peak's lit side. */
  readonly light: Colour | undefined;
  readonly snow: Colour | undefined;
}

interface Pictures extends Sliding {
  /** How much higher than `height` a scattered one may be. */
  readonly spread: number;
}

/** Small things in the air, each on its own way. Speeds are in art pixels a second. */
export interface Weather extends Pick<Sliding, "scroll" | "drift" | "shapes"> {
  readonly count: number;
  readonly fall: number;
}

/** A backdrop that an author has put together. Its first layer fills the view. */
export interface Layers {
  /** Back to front. */
  readonly layers: readonly (Sky | Hills | Pictures)[];
  readonly weather: readonly Weather[];
}

/** Art pixels after which hills and scattered pictures repeat. */
const PERIOD = 640;
/** Rows in each step of a hill's shading, and the rows of light along its top. */
const BAND = 6;
const RIM = 2;
/** A picture that is repeated edge to edge is joined into a strip this wide at least, to be drawn in few calls. */
const SHORTEST_STRIP = 128;

function scatter(plane: Bitmap, { shapes, count = 0 }: Sliding, seed: number, footAt: (x: number) => number) {
  for (let index = 0; index < count; index++) {
    const shape = shapes[(index + Math.floor(noise(seed, 100 + index) * 1.6)) % shapes.length];
    const left = Math.floor(((index + 0.7 * noise(seed, 200 + index)) / count) * PERIOD);
    stampAround(plane, shape, left, footAt((left + (shape.width >> 1)) % PERIOD) - shape.height);
  }
}

const tallest = (shapes: readonly Bitmap[]) => Math.max(0, ...shapes.map(({ height }) => height));

function paintHills(layer: Hills, seed: number, view: Size): Bitmap {
  const { hills, swell, peaks, light, snow } = layer;
  const highest = Math.ceil((layer.height + swell) * view.height);
  const plane = blank(PERIOD, highest + tallest(layer.shapes) + 1);
  const tops = Array.from(
    { length: PERIOD },
    (_, x) => plane.height - (layer.height + swell * ridge(x / PERIOD, seed, peaks)) * view.height,
  );
  const summit = plane.height - highest;
  const shareAt = (y: number) => (y - (y % BAND) - summit) / highest;
  const shades = Array.from({ length: plane.height + 1 }, (_, y) => along(hills, shareAt(y)));
  const lit = shades.map((shade, y) =>
    mix(light ?? shade, shade, Math.max(0, Math.min(1, 1.5 * shareAt(y)))),
  );
  scatter(plane, layer, seed, (x) => Math.round(tops[x]) + RIM + 1);
  for (let x = 0; x < PERIOD; x++) {
    const top = Math.round(tops[x]);
    const snowLine =
      summit + swell * view.height * (0.95 + 0.14 * ridge(((9 * x) % PERIOD) / PERIOD, seed, true));
    for (let y = Math.max(0, top); y < plane.height; y++) {
      // The line between a peak's two faces runs down from it in a zigzag.
      const face = (x + PERIOD - Math.abs((y % 18) - 9) + 4 - ((y - top) >> 2)) % PERIOD;
      const isLit = peaks ? tops[(face + 14) % PERIOD] < tops[(face + PERIOD - 14) % PERIOD] : y - top < RIM;
      const row = y + ((x + y) & 1);
      const ground = isLit ? (peaks ? lit[row] : (light ?? shades[row])) : shades[row];
      plane.pixels[y * PERIOD + x] = snow && y < snowLine ? mix(snow, ground, isLit ? 0 : 0.55) : ground;
    }
  }
  return plane;
}

function paintPictures(layer: Pictures, seed: number, view: Size, fills: boolean): Bitmap {
  if (layer.count !== undefined) {
    const room = Math.round(layer.spread * view.height);
    const plane = blank(PERIOD, tallest(layer.shapes) + room);
    scatter(plane, layer, seed, (x) => plane.height - Math.floor(noise(seed, x) * room));
    return plane;
  }
  const [given] = layer.shapes;
  const picture = fills ? resized(given, (given.width * view.height) / given.height, view.height) : given;
  const { width, height, pixels } = picture;
  return painted(
    width * Math.ceil(SHORTEST_STRIP / width),
    height,
    (x, y) => pixels[y * width + (x % width)],
  );
}

/** Paints the layers as planes, back to front. `view` is in art pixels. */
export function paintLayers({ layers }: Layers, view: Size): Plane[] {
  return layers.map((layer, index) => {
    if ("sky" in layer) return { bitmap: paintSky(layer, view, 0), top: 0, nearness: 0, drift: 0 };
    const isHills = "hills" in layer;
    const bitmap = isHills ? paintHills(layer, index, view) : paintPictures(layer, index, view, index === 0);
    const lift = isHills ? 0 : Math.round(layer.height * view.height);
    return { bitmap, top: view.height - lift - bitmap.height, nearness: layer.scroll, drift: layer.drift };
  });
}

/** The planes as one still picture. */
export function flattened(planes: readonly Plane[], view: Size): Bitmap {
  const still = blank(view.width, view.height);
  for (const { bitmap, top } of planes)
    for (let left = 0; left < view.width; left += bitmap.width) stamp(still, bitmap, left, top);
  return still;
}
