import { type Bitmap, blank, doubled, painted, pixelAt, type Size, stampAround, turned } from "../bitmap.ts";
import { frames } from "../grid.ts";
import { noise } from "../noise.ts";
import { colour, faded, mix } from "../palette.ts";
import { flattened, type Layers, type Plane, paintLayers } from "./layers.ts";
import { CLOUDS, type Motif } from "./motifs.ts";
import type { Scenery } from "./places.ts";
import { paintRange, ranges } from "./ranges.ts";
import { paintSky, skyColour } from "./sky.ts";

/** What is behind the play: one of the arcade's places, or an author's layers. */
export type Backdrop = Scenery | Layers;

const CLOUD_COUNT = 6;
const RIPPLE_COUNT = 46;
/** Art pixels a second. */
const DRIFT = { clouds: 2.5, ripples: 4 };
/** Rows of scenery to each row of its reflection. */
const FORESHORTENING = 2;

function paintClouds(scenery: Scenery, size: Size): Bitmap {
  const light = skyColour(scenery, 1);
  const small = frames(CLOUDS, [faded(light, 0.2), faded(light, 0.34)]).map(doubled);
  const shapes = [...small, doubled(small[1])];
  const plane = blank(size.width, Math.round(size.height * 0.4));
  for (let index = 0; index < CLOUD_COUNT; index++) {
    const shape = shapes[index % shapes.length];
    const top = Math.floor(noise(scenery.seed, 300 + index) * (plane.height - shape.height));
    stampAround(plane, shape, Math.floor((index / CLOUD_COUNT) * size.width), top);
  }
  return plane;
}

/** Still water that mirrors `shore`, and the ripples that cross it. */
function paintLake(scenery: Scenery, shore: Bitmap, depth: number): Plane[] {
  const { width, height: top } = shore;
  const deep = colour("z");
  const water = painted(width, depth, (x, y) => {
    const waver = Math.round(Math.sin(y * 1.3) * (1 + y / 30));
    return mix(pixelAt(shore, (x + waver + width) % width, top - 1 - y * FORESHORTENING), deep, 0.3);
  });
  const ripples = blank(width, depth);
  const glint = faded(skyColour(scenery, 1), 0.4);
  for (let index = 0; index < RIPPLE_COUNT; index++) {
    const y = Math.floor(noise(index, 1) * depth);
    const ripple = painted(4 + Math.floor((noise(index, 2) * y) / 3), 1, () => glint);
    stampAround(ripples, ripple, Math.floor(noise(index, 3) * width), y);
  }
  return [
    { bitmap: water, top, nearness: ranges.middle.nearness, drift: 0 },
    { bitmap: ripples, top, nearness: 1, drift: DRIFT.ripples },
  ];
}

/** Paints a place as planes, back to front. `view` is in art pixels. */
export function paintPlace(scenery: Scenery, view: Size): Plane[] {
  const depth = Math.round(view.height * (scenery.lake ?? 0));
  const size = { width: view.width, height: view.height - depth };
  const standing = (name: keyof typeof ranges, motif?: Motif): Plane => {
    const bitmap = paintRange(scenery, ranges[name], motif, size);
    return { bitmap, top: size.height - bitmap.height, nearness: ranges[name].nearness, drift: 0 };
  };
  const hanging = (plane: Plane): Plane => ({ ...plane, bitmap: turned(plane.bitmap, 2), top: 0 });
  const planes = [
    { bitmap: paintSky(scenery, size), top: 0, nearness: 0, drift: 0 },
    scenery.roof
      ? hanging(standing("roof", scenery.roof))
      : {
          bitmap: paintClouds(scenery, size),
          top: Math.round(size.height / 10),
          nearness: 0.1,
          drift: DRIFT.clouds,
        },
    standing("peaks"),
    standing("middle", scenery.motifs[0]),
    standing("near", scenery.motifs[1]),
  ];
  return depth ? [...planes, ...paintLake(scenery, flattened(planes, size), depth)] : planes;
}

/** A backdrop as one still picture. */
export function stillOf(backdrop: Backdrop, view: Size): Bitmap {
  return flattened("layers" in backdrop ? paintLayers(backdrop, view) : paintPlace(backdrop, view), view);
}
