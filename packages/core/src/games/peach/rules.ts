import { numberRule, pointsRule, type Rule, TICKS } from "../../engine/rule.ts";
import { rescueRules } from "../../systems/rescue.ts";
import { TICKS_PER_SECOND } from "./units.ts";

const PIXELS = { unit: "pixels" };
const SPEED = { unit: "pixels a tick" };

const starTicks: Rule<number> = {
  description: "How long star power lasts",
  unit: "ticks",
  default: 200,
  range: [0, 1_000_000],
};

const enemyFacing: Rule<"random" | "left" | "right"> = {
  description: "Which way enemies face at the start of a life",
  unit: "direction",
  default: "random",
  choices: ["random", "left", "right"],
};

const mushroomFor: Rule<"both" | "taker"> = {
  description: "Which of two sisters a mushroom gives jump power to",
  unit: "sister",
  default: "both",
  choices: ["both", "taker"],
  frozen: true,
  twoPlayersOnly: true,
};

/** Speeds stop where a body could pass through a wall, or two bodies through each other, in one tick. */
export const rules = {
  starTicks,
  enemyFacing,
  runSpeed: numberRule(4, SPEED, [1, 8], "How fast Peach runs"),
  riseSpeed: numberRule(4, SPEED, [1, 8], "How fast Peach goes up in a jump"),
  fallSpeed: numberRule(4, SPEED, [1, 8], "How fast Peach falls"),
  riseTicks: numberRule(8, TICKS, [1, 64], "How long a jump goes up"),
  highRiseTicks: numberRule(12, TICKS, [1, 64], "How long a jump goes up after a mushroom"),
  graceTicks: numberRule(10, TICKS, [0, 1200], "How long Peach cannot be hurt after losing her powers"),
  rechargeTicks: numberRule(8, TICKS, [1, 1200], "The least time from one of Peach's fireballs to the next"),
  muzzle: numberRule(4, PIXELS, [0, 7], "How far ahead of Peach her fireball starts"),
  walkerSpeedPercent: numberRule(100, { unit: "percent" }, [10, 400], "How fast goombas and koopas walk"),
  driftSpeed: numberRule(2, SPEED, [1, 6], "How fast goodies, shells and fireballs fly and fall"),
  piranhaSightHeight: numberRule(12, PIXELS, [0, 256], "How near to its own height a piranha sees Peach"),
  piranhaRange: numberRule(64, PIXELS, [0, 256], "How near, sideways, Peach must be for a piranha to fire"),
  piranhaDelayTicks: numberRule(40, TICKS, [1, 1200], "How long a piranha waits between shots"),
  mushroomPoints: pointsRule(75, "a mushroom"),
  flowerPoints: pointsRule(50, "a flower"),
  starPoints: pointsRule(100, "a star"),
  enemyPoints: pointsRule(100, "killing an enemy"),
  goalPoints: pointsRule(1000, "a flag or Mario"),
  ...rescueRules({ unit: "seconds", scale: TICKS_PER_SECOND }),
  mushroomFor,
};

/** The defaults of earlier versions, where they differ. */
export const olderRules = { 1: { mushroomFor: "taker" } };
