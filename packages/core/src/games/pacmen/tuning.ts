import type { Rule } from "../../engine/rule.ts";

const ticksPerSecond = 60;
const subPixels = 4096;
const cell = 16 * subPixels;

const seconds = (time: number) => Math.round(time * ticksPerSecond);
const tilesASecond = (speed: number) => Math.round((speed * cell) / ticksPerSecond);

/** Every number of Super Pacmen. Distances are sub-pixels, speeds sub-pixels a tick, times ticks. */
export const tuning = {
  ticksPerSecond,
  subPixels,
  cell,
  lives: 3,
  speed: {
    player: tilesASecond(2.4),
    super: tilesASecond(2.76),
    dash: tilesASecond(4.8),
    demon: tilesASecond(1.2),
    smartDemon: tilesASecond(1.66),
  },
  ticks: {
    super: seconds(11.67),
    attack: seconds(1.67),
    dash: seconds(2),
    dashRefill: seconds(5.83),
    dead: seconds(3.33),
    timeGift: seconds(20),
  },
  points: { cookie: 2, gift: 5, key: 7, demon: 50 },
  /** How far the player slides sideways into an opening. */
  turnAssist: (cell * 3) / 4,
  /** The share of a body, on each side, that can overlap another unharmed. */
  contactInset: 1 / 8,
  /** How far into a cell one must be to take what lies there. Under half, so no gap lies between two. */
  collectDepth: (cell * 3) / 8,
  /** A wandering demon takes a side turning once in so many chances. */
  wanderOdds: 3,
  maxSide: 256,
  maxSeconds: 86_400,
} as const;

const doorOrder: Rule<"reading" | "random"> = {
  description: "Which door a key opens: the first in reading order, or one drawn from the seed",
  default: "reading",
  choices: ["reading", "random"],
};

export const rules = { doorOrder };
