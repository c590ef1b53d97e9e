import { type Bitmap, blank, doubled, type Size, stampAround } from "../bitmap.ts";
import { frames } from "../grid.ts";
import { noise } from "../noise.ts";
import { type Colour, colour, mix } from "../palette.ts";
import { type Motif, motifs } from "./motifs.ts";
import type { Scenery } from "./places.ts";
import { skyColour } from "./sky.ts";

/** A line of hills. */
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

/** The lines of hills in every backdrop, and the roof of a cave. */
export const ranges = {
  peaks: { level: 0.46, swell: 0.13, nearness: 0.3, doublings: 0, count: 0 },
  middle: { level: 0.28, swell: 0.045, nearness: 0.62, doublings: 1, count: 17 },
  near: { level: 0.11, swell: 0.035, nearness: 0.9, doublings: 2, count: 5 },
  roof: { level: 0.07, swell: 0.035, nearness: 0.95, doublings: 2, count: 11 },
} satisfies Record<string, Range>;

/** Haze has the cool colour of the sky this far down, and this share of the glow at the horizon. */
const HAZE_HEIGHT = 0.62;
const HAZE_GLOW = 0.3;
/** Art pixels: the width that a range's `count` is for, and the height below which motifs are half the size. */
const COUNT_WIDTH = 512;
const SMALL_VIEW = 256;
/** Rows kept above a ridge for each doubling of its motifs. */
const MOTIF_ROWS = 18;

/** From -1 to 1 as `along` goes once round from 0 to 1: rolling hills, or sharp peaks. */
export function ridge(along: number, seed: number, isSharp: boolean): number {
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

/** Paints a line of hills with motifs standing on it; without a motif, bare peaks. */
export function paintRange(scenery: Scenery, range: Range, motif: Motif | undefined, size: Size): Bitmap {
  const doublings = Math.max(0, range.doublings - (size.height < SMALL_VIEW ? 1 : 0));
  const count = Math.round((range.count * size.width * 2 ** (range.doublings - doublings)) / COUNT_WIDTH);
  const seed = scenery.seed + Math.round(range.level * 100);
  const haze = mix(skyColour(scenery, HAZE_HEIGHT), skyColour(scenery, 1), HAZE_GLOW);
  const body = mix(haze, mix(colour(scenery.land), colour("k"), 0.55), range.nearness);
  const lit = mix(body, haze, 0.22);
  const height = Math.ceil((range.level + range.swell) * size.height) + (MOTIF_ROWS << doublings);
  const tops = Array.from({ length: size.width }, (_, x) =>
    Math.round(height - (range.level + range.swell * ridge(x / size.width, seed, !motif)) * size.height),
  );
  const mistFrom = range === ranges.roof ? height : motif ? Math.max(...tops) : 0;
  // Mist gathers in steps toward the foot of each range, which parts it from the next.
  const rows = Array.from({ length: height }, (_, y) =>
    mix(body, haze, Math.max(0, (y & ~7) - mistFrom) / height / 2.5),
  );
  const plane = blank(size.width, height);
  const shades: Colour[] = [body, lit, mix(body, colour(scenery.glow), 0.45)];
  let shapes = motif ? frames(motifs[motif], shades) : [];
  for (let times = 0; times < doublings; times++) shapes = shapes.map(doubled);
  for (let index = 0; index < count; index++) {
    const shape = shapes[Math.floor(noise(seed, 100 + index) * shapes.length)];
    const left = Math.floor(((index + 0.7 * noise(seed, 200 + index)) / count) * size.width);
    const foot = Math.max(
      ...[0.2, 0.5, 0.8].map((at) => tops[Math.floor(left + at * shape.width) % size.width]),
    );
    stampAround(plane, shape, left, foot + (2 << doublings) - shape.height);
  }
  for (const [x, top] of tops.entries()) {
    const litRows = motif ? 0 : 2 + 3 * Math.max(0, top - tops[(x + 6) % size.width]);
    for (let y = top; y < height; y++)
      plane.pixels[y * size.width + x] = y - top < litRows ? mix(rows[y], haze, 0.5) : rows[y];
  }
  return plane;
}
