import type { Rule } from "../../engine/rule.ts";

/** Every number of Super Peach Sisters. Distances are pixels, speeds pixels a tick, times ticks. */
export const tuning = {
  ticksPerSecond: 20,
  lives: 3,
  /** The side of a cell, and of everything in the game. */
  cell: 8,
  gridSide: 32,
  peach: { speed: 4, riseTicks: 8, highRiseTicks: 12, graceTicks: 10, rechargeTicks: 8, muzzle: 4 },
  /** Goodies and projectiles, sideways and falling alike. */
  driftSpeed: 2,
  /** It wakes within `sightHeight` of Peach's height, and fires within `range` of her. */
  piranha: { sightHeight: 12, range: 64, delayTicks: 40 },
  points: { mushroom: 75, flower: 50, star: 100, enemy: 100, goal: 1000 },
} as const;

const starTicks: Rule<number> = {
  description: "How long star power lasts, in ticks",
  default: 200,
  range: [0, 1_000_000],
};

const enemyFacing: Rule<"random" | "left" | "right"> = {
  description: "Which way enemies face at the start of a life",
  default: "random",
  choices: ["random", "left", "right"],
};

export const rules = { starTicks, enemyFacing };
