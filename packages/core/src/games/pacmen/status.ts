import type { World } from "../../engine/world.ts";
import type { GridLevel } from "../../levels/grid.ts";
import { holds } from "../../systems/powers.ts";
import { dashGauge } from "./abilities.ts";
import { Attack, Cookies, Countdown, Dashing, SuperMode } from "./components.ts";
import { retryWaitsFor } from "./countdown.ts";
import { rules } from "./rules.ts";

/** What Super Pacmen adds to `status`. */
export interface PacmenStatus {
  /** Cookies left. */
  cookies: number;
  /** Ticks left on the countdown; null when the level is untimed. */
  ticksLeft: number | null;
  /** Ticks of super mode left. */
  superTicks: number;
  /** The share of super mode left, from 0 to 1. */
  superGauge: number;
  /** From 0 to 1; a dash can start at 1. */
  dashGauge: number;
  dashing: boolean;
  attacking: boolean;
  /** With two players: who, from 0, has yet to join in the other's Retry. */
  retryWaitsFor?: number | undefined;
}

export const status = (world: World<GridLevel>): PacmenStatus => ({
  cookies: world.read(Cookies),
  ticksLeft: world.levelData.seconds > 0 ? world.read(Countdown) : null,
  superTicks: world.read(SuperMode),
  superGauge: world.read(SuperMode) / world.rule(rules.superSeconds),
  dashGauge: dashGauge(world),
  dashing: holds(world, Dashing),
  attacking: holds(world, Attack),
  ...(world.playerCount > 1 && { retryWaitsFor: retryWaitsFor(world) }),
});
