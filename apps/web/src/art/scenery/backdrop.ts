import { type Bitmap, blank, doubled, mirrored, stamp, turned } from "../bitmap.ts";
import { frames } from "../grid.ts";
import { noise } from "../noise.ts";
import { type Colour, colour, faded, mix } from "../palette.ts";
import { CLOUDS, type Motif, motifs } from "./motifs.ts";
import { paintSky, type Sky, skyColour } from "./sky.ts";

/** A place, as data. Colours are characters of the palette. */
export interface Scenery extends Sky {
  /** The colour that hills take as they come nearer. */
  readonly land: string;
  /** The colour of windows, fruit and whatever else glows. */
  readonly glow: string;
  /** What stands on the middle and the near hills. */
  readonly motifs: readonly [Motif, Motif];
  /** What hangs from the roof of a cave. Without it there are clouds. */
  readonly roof?: Motif;
}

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

interface Range {
  /** The mean height of the ridge, and how far it strays, as shares of the backdrop's height. */
  readonly level: number;
  readonly swell: number;
  /** From 0 (lost in the haze) to 1 (the land's own colour). */
  readonly nearness: number;
  /** How often each motif is doubled in size, and how many stand along the ridge. */
  readonly doublings: number;
  readonly count: number;
}

const PEAKS: Range = { level: 0.46, swell: 0.13, nearness: 0.36, doublings: 0, count: 0 };
const MIDDLE: Range = { level: 0.28, swell: 0.045, nearness: 0.62, doublings: 1, count: 17 };
const NEAR: Range = { level: 0.11, swell: 0.035, nearness: 0.9, doublings: 2, count: 5 };
const ROOF: Range = { level: 0.07, swell: 0.035, nearness: 0.45, doublings: 2, count: 11 };

/** Rows kept above a ridge for each doubling of its motifs. */
const MOTIF_ROWS = 18;
const CLOUD_COUNT = 6;
const CLOUD_DRIFT = 2.5;

/** From -1 to 1 as `along` goes once round from 0 to 1: rolling hills, or sharp peaks. */
function ridge(along: number, seed: number, isSharp: boolean): number {
  const wave = (cycles: number) => {
    const sine = Math.sin(2 * Math.PI * (along * cycles + noise(seed, cycles)));
    return isSharp ? Math.asin(sine) / (Math.PI / 2) : sine;
  };
  return (
    0.5 * wave(2) +
    0.35 * wave(isSharp ? 5 : 3) +
    (isSharp ? 0.11 * wave(11) + 0.04 * wave(29) : 0.15 * wave(7))
  );
}

/** Stamps a picture so that what runs off one side comes back on the other. */
function stampAround(target: Bitmap, source: Bitmap, left: number, top: number): void {
  stamp(target, source, left, top);
  stamp(target, source, left - target.width, top);
}

function paintRange(scenery: Scenery, range: Range, motif: Motif | undefined, size: Size): Bitmap {
  const seed = scenery.seed + Math.round(range.level * 100);
  const haze = skyColour(scenery, range === ROOF ? 0.7 : 0.8);
  const body = mix(haze, mix(colour(scenery.land), colour("k"), 0.45), range.nearness);
  const lit = mix(body, haze, 0.22);
  const height = Math.ceil((range.level + range.swell) * size.height) + (MOTIF_ROWS << range.doublings);
  const tops = Array.from({ length: size.width }, (_, x) =>
    Math.round(height - (range.level + range.swell * ridge(x / size.width, seed, !motif)) * size.height),
  );
  const firstTop = Math.max(...tops);
  // Mist gathers in steps toward the foot of each range, which parts it from the next.
  const rows = Array.from({ length: height }, (_, y) =>
    mix(body, haze, Math.max(0, (y & ~7) - (motif ? firstTop : 0)) / height / 2.5),
  );
  const plane = blank(size.width, height);
  const shades: Colour[] = [body, lit, mix(body, colour(scenery.glow), 0.45)];
  let shapes = motif ? frames(motifs[motif], shades) : [];
  for (let times = 0; times < range.doublings; times++) shapes = shapes.map(doubled);
  for (let index = 0; index < range.count; index++) {
    const shape = shapes[Math.floor(noise(seed, 100 + index) * shapes.length)];
    const left = Math.floor(((index + 0.7 * noise(seed, 200 + index)) / range.count) * size.width);
    const foot = Math.max(
      ...[0.2, 0.5, 0.8].map((at) => tops[Math.floor(left + at * shape.width) % size.width]),
    );
    stampAround(plane, shape, left, foot + 2 - shape.height);
  }
  for (const [x, top] of tops.entries()) {
    const litRows = motif ? 0 : 2 + 3 * Math.max(0, top - tops[(x + 6) % size.width]);
    for (let y = top; y < height; y++)
      plane.pixels[y * size.width + x] = y - top < litRows ? mix(rows[y], haze, 0.5) : rows[y];
  }
  return plane;
}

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

/** In art pixels. */
interface Size {
  readonly width: number;
  readonly height: number;
}

/** Paints a place as planes, back to front. */
export function paintBackdrop(scenery: Scenery, size: Size): Plane[] {
  const standing = (range: Range, motif?: Motif): Plane => {
    const bitmap = paintRange(scenery, range, motif, size);
    return { bitmap, top: size.height - bitmap.height, nearness: range.nearness, drift: 0 };
  };
  const overhead: Plane = scenery.roof
    ? {
        bitmap: mirrored(turned(paintRange(scenery, ROOF, scenery.roof, size), 2)),
        top: 0,
        nearness: ROOF.nearness,
        drift: 0,
      }
    : {
        bitmap: paintClouds(scenery, size),
        top: Math.round(size.height * 0.1),
        nearness: 0.1,
        drift: CLOUD_DRIFT,
      };
  return [
    { bitmap: paintSky(scenery, size.width, size.height), top: 0, nearness: 0, drift: 0 },
    overhead,
    standing(PEAKS),
    standing(MIDDLE, scenery.motifs[0]),
    standing(NEAR, scenery.motifs[1]),
  ];
}

/** The planes as one still picture. */
export function flattened(planes: readonly Plane[]): Bitmap {
  const still = blank(planes[0].bitmap.width, planes[0].bitmap.height);
  for (const { bitmap, top } of planes) stamp(still, bitmap, 0, top);
  return still;
}
