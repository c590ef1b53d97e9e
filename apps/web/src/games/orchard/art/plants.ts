// Scenery that is too large to draw by hand. The digits 1 to 4 run from shade to light, 5 and 6 are wood, and 7 is fruit.
import { drawn, type Placed, stacked } from "./drawing.ts";

type Ball = readonly [x: number, y: number, radius: number];

/** A fixed number from 0 up to 1 for each pair of numbers. */
const chance = (a: number, b: number) => Math.abs(Math.sin(a * 12.9898 + b * 78.233) * 43758.5453) % 1;

/** Balls lit from the top left, the last in front. `leafiness` roughens their edges and their shading. */
function balls(width: number, height: number, all: readonly Ball[], leafiness: number): string {
  return drawn(width, height, (x, y) => {
    const rough = leafiness * (chance((x + (y & 2)) >> 2, y >> 1) - 0.5);
    const ball = all.findLast(
      ([atX, atY, radius]) => (x - atX) ** 2 + (y - atY) ** 2 < (radius + 2 * rough) ** 2,
    );
    if (!ball) return undefined;
    const [atX, atY, radius] = ball;
    const light = (0.45 * (atX - x) + 0.9 * (atY - y)) / radius + 0.9 * (0.5 - y / height) + 0.45 * rough;
    return light > 0.75 ? "4" : light > 0.05 ? "3" : light > -0.6 ? "2" : "1";
  });
}

/** A heap of cloud with a flat foot. */
export function cloud(width: number, seed: number): string {
  const height = Math.round(width * 0.36);
  const puffs = [0.5, 0.33, 0.68, 0.15, 0.85, 0.44].map((across, index): Ball => {
    const radius = height * (0.52 - Math.abs(across - 0.5) * 0.62 - 0.08 * chance(seed, index));
    return [across * width, height - radius * (index < 3 ? 0.95 : 0.4), radius];
  });
  return balls(width, height, puffs, 0);
}

/** A round mass of leaves, with so many fruits in it. */
export function crown(width: number, height: number, seed: number, fruits = 0): string {
  const places = [
    [0.5, 0.3],
    [0.3, 0.42],
    [0.7, 0.4],
    [0.2, 0.68],
    [0.8, 0.68],
    [0.52, 0.58],
    [0.38, 0.74],
    [0.64, 0.75],
  ];
  const clumps = places.map(([across, down], index): Ball => {
    const radius = Math.min(width * 0.19, height * 0.24) * (0.9 + 0.2 * chance(seed, index));
    return [across * width, down * height, radius * (index < 3 ? 1.15 : 1)];
  });
  const fruit = (_: unknown, index: number): Placed => [
    width > 40 ? ".7.\n777\n.7." : "7",
    Math.round(width * (0.16 + (0.66 * (index + chance(seed, index))) / fruits)),
    Math.round(height * (0.36 + 0.42 * chance(index, seed))),
  ];
  return stacked(
    width,
    height,
    [balls(width, height, clumps, width > 24 ? 1 : 0.4), 0, 0],
    ...Array.from({ length: fruits }, fruit),
  );
}

/** A broad-leaved tree. */
export function tree(width: number, height: number, seed: number, fruits = 0): string {
  const leaves = Math.round(width * 0.8);
  const trunk = drawn(width, height, (x, y) => {
    const aside = x - width / 2 + 0.5 + Math.sin(y / 9 + seed) * width * 0.02;
    const half = Math.max(1, width * 0.05) + Math.max(0, y - height + width * 0.14) * 0.4;
    const bough = Math.abs(Math.abs(aside) - (leaves * 1.12 - y) * 0.8) < half * 0.6 && y < leaves * 1.12;
    if (y < leaves * 0.8 || !(bough || Math.abs(aside) < half)) return undefined;
    return aside < -half / 4 && y > leaves * 1.05 ? "6" : "5";
  });
  return stacked(width, height, [trunk, 0, 0], [crown(width, leaves, seed, fruits), 0, 0]);
}

/** A fir, with snow (3 and 4) on each tier. */
export function fir(width: number, height: number, tiers: number): string {
  return drawn(width, height, (x, y) => {
    const aside = x - (width - 1) / 2;
    const place = (y / (height * 0.9)) * tiers;
    if (place >= tiers) return Math.abs(aside) < width / 14 + 0.5 ? "5" : undefined;
    const [tier, down] = [Math.floor(place), place % 1];
    if (Math.abs(aside) > (((tier * 0.6 + down * 1.3) / (tiers * 0.6 + 0.7)) * width) / 2 + 0.5)
      return undefined;
    const hasSnow =
      down + 0.14 * Math.sin(x * 1.1 + tier) - (0.5 * Math.abs(aside)) / width < 0.5 &&
      (tier === 0 || down > 0.16);
    return hasSnow ? (aside < 1 ? "4" : "3") : aside < 0 ? "2" : "1";
  });
}

/** Curtains of light that repeat sideways, brightest (4) at the hem. */
export function aurora(width: number, height: number): string {
  return drawn(width, height, (x, y) => {
    const turn = (2 * Math.PI * (x & ~1)) / width;
    const hem = height * (0.76 + 0.15 * Math.sin(turn) + 0.08 * Math.sin(3 * turn + 1));
    const reach = height * (0.36 + 0.14 * Math.sin(2 * turn + 2) + 0.1 * chance(x >> 1, 1));
    const up = (hem - y) / reach;
    return up < 0 || up >= 1 ? undefined : `${4 - Math.floor(up ** 0.7 * 4)}`;
  });
}
