import type { Rule } from "../../engine/rule.ts";

const ticksPerSecond = 60;
const subPixels = 4096;

export const pixels = (distance: number) => distance * subPixels;
export const seconds = (time: number) => Math.round(time * ticksPerSecond);
export const pixelsASecond = (speed: number) => Math.round(pixels(speed) / ticksPerSecond);

const size = (width: number, height = width) => ({ width: pixels(width), height: pixels(height) });

/** Speeds of 1, 3, 5, ... halves of the pull add up to the height in half the jump's time. */
const halfJump = seconds(1) / 2;
const halfPull = Math.round(pixels(120) / (halfJump * halfJump));

/**
 * Every number of Catching Stars but the difficulty table's. Distances are sub-pixels, speeds
 * sub-pixels a tick, times ticks.
 */
export const tuning = {
  ticksPerSecond,
  subPixels,
  lives: 3,
  field: { ...size(1024, 768), ground: pixels(192), cell: pixels(64) },
  /** The share of each picture, on each side, that is not part of its contact box. */
  contactInset: 0.1,
  levels: { count: 6, ticks: seconds(45) },
  girl: {
    ...size(52, 75),
    speed: pixelsASecond(450),
    pull: 2 * halfPull,
    leap: (2 * halfJump + 1) * halfPull,
  },
  star: {
    colours: { yellow: size(40), blue: size(45), green: size(50), red: size(55) },
    falls: [100, 200, 300].map(pixelsASecond),
    points: 20,
  },
  evilStar: { ...size(40), fall: pixelsASecond(300), sideways: [pixelsASecond(200), pixelsASecond(600)] },
  bomb: {
    ...size(88, 83),
    first: seconds(10),
    every: seconds(15),
    fuse: seconds(5),
    swerveEvery: seconds(1),
  },
  car: { ...size(70, 65), first: seconds(5), every: seconds(10), warning: seconds(1), costPerLevel: 300 },
  moon: { ...size(50), first: seconds(25), every: seconds(30), lowest: pixels(126), points: 700 },
  candy: { ...size(20, 23), everyPoints: 1000, stays: seconds(3), angelTicks: seconds(7) },
} as const;

const evilStarPoints: Rule<number> = {
  description: "What an evil star takes from the score; -10 and 10 both take 10",
  default: -20,
  range: [-100_000, 100_000],
};

export const rules = { evilStarPoints };
