import { Button } from "../../engine/input.ts";
import type { World } from "../../engine/world.ts";
import { type GridLevel, parseGrid } from "../../levels/grid.ts";
import { defineGame } from "../../runtime/define-game.ts";
import { collision, tileCollision } from "../../systems/collision.ts";
import { levelFlow } from "../../systems/level-flow.ts";
import { lives } from "../../systems/lives.ts";
import { movement } from "../../systems/movement.ts";
import { holds, powers } from "../../systems/powers.ts";
import { attack, dash, dashGauge } from "./abilities.ts";
import { Attack, Cookies, Countdown, Dashing, DashSpent, demons, movers, SuperMode } from "./components.ts";
import { countdown, retry } from "./countdown.ts";
import { revive } from "./demons.ts";
import { format } from "./format.ts";
import { buildLevel, measure, takePlaces } from "./level.ts";
import { listCampaign, writeCampaign } from "./playlist.ts";
import { demon, pacman } from "./prefabs.ts";
import { roam } from "./roam.ts";
import { shipped } from "./shipped.generated.ts";
import { steer } from "./steer.ts";
import { tiles } from "./tiles.ts";
import { rules, tuning } from "./tuning.ts";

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
}

/** Super Pacmen, the maze game. */
export const pacmen = defineGame({
  name: "pacmen",
  title: "Super Pacmen",
  rulesVersion: 1,
  ticksPerSecond: tuning.ticksPerSecond,
  subPixels: tuning.subPixels,
  buttons: Button.Left | Button.Right | Button.Up | Button.Down | Button.Fire | Button.Dash | Button.Retry,
  lives: tuning.lives,
  systems: [
    powers,
    attack,
    dash,
    steer,
    revive,
    roam,
    movement(movers),
    tileCollision,
    collision(demons),
    countdown,
    retry,
    lives,
    levelFlow,
  ],
  powers: [SuperMode, Attack, Dashing],
  counters: [Cookies, Countdown, DashSpent],
  // biome-ignore format: one event to a line would bury the tick
  events: [
    "cookie", "key", "door", "dash", "attack", "super", "super-ends", "super-gift", "life-gift", "kill-gift",
    "time-gift", "gift-stolen", "demon-killed", "demon-revived", "time-up", "retry",
  ],
  status: (world: World<GridLevel>): PacmenStatus => ({
    cookies: world.read(Cookies),
    ticksLeft: world.levelData.seconds > 0 ? world.read(Countdown) : null,
    superTicks: world.read(SuperMode),
    superGauge: world.read(SuperMode) / tuning.ticks.super,
    dashGauge: dashGauge(world),
    dashing: holds(world, Dashing),
    attacking: holds(world, Attack),
  }),
  parseLevel: (data) => parseGrid(format, data),
  prefabs: [pacman, demon],
  afterDeath: takePlaces,
  tiles,
  rules,
  format,
  shipped,
  listCampaign,
  writeCampaign,
  measure,
  buildLevel,
});
