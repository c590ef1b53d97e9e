import { players } from "../../components/player.ts";
import { Button } from "../../engine/input.ts";
import type { World } from "../../engine/world.ts";
import { parseGrid } from "../../levels/grid.ts";
import { defineGame } from "../../runtime/define-game.ts";
import { collision } from "../../systems/collision.ts";
import { jump, run } from "../../systems/controls.ts";
import { gravity } from "../../systems/gravity.ts";
import { levelFlow } from "../../systems/level-flow.ts";
import { lives } from "../../systems/lives.ts";
import { movement } from "../../systems/movement.ts";
import { powers } from "../../systems/powers.ts";
import { checkCampaign, listCampaign } from "./campaign.ts";
import { shoot, starKick } from "./combat.ts";
import {
  drifters,
  FirePower,
  Grace,
  JumpPower,
  Recharge,
  residents,
  StarPower,
  walkers,
} from "./components.ts";
import { format } from "./format.ts";
import { buildLevel, measure } from "./level.ts";
import { patrol } from "./patrol.ts";
import { prefabs } from "./prefabs.ts";
import { rise } from "./rise.ts";
import { shipped } from "./shipped.generated.ts";
import { tiles } from "./tiles.ts";
import { rules, tuning } from "./tuning.ts";
import { turret } from "./turret.ts";

/** What Super Peach Sisters adds to `status`. */
export interface PeachStatus {
  /** Ticks of star power left. */
  starTicks: number;
  /** The share of star power left, from 0 to 1. */
  starGauge: number;
  /** Ticks left of the grace that follows a lost power. */
  graceTicks: number;
}

/** Super Peach Sisters, the platformer. */
export const peach = defineGame({
  name: "peach",
  title: "Super Peach Sisters",
  rulesVersion: 1,
  ticksPerSecond: tuning.ticksPerSecond,
  buttons: Button.Left | Button.Right | Button.Jump | Button.Fire,
  lives: tuning.lives,
  systems: [
    powers,
    starKick,
    gravity(players),
    rise,
    movement(players, "vertical"),
    jump,
    run,
    movement(players, "horizontal"),
    shoot,
    collision(residents),
    patrol,
    movement(walkers, "horizontal"),
    turret,
    collision(drifters),
    gravity(drifters),
    movement(drifters),
    lives,
    levelFlow,
  ],
  powers: [StarPower, JumpPower, FirePower, Grace, Recharge],
  // biome-ignore format: one event to a line would bury the tick
  events: [
    "jump", "bonk", "powerup-appears", "powerup", "fire", "piranha-fire", "shot-hits-wall", "kick",
    "enemy-killed", "hurt", "goal",
  ],
  status: (world: World): PeachStatus => ({
    starTicks: world.read(StarPower),
    starGauge: world.read(StarPower) / Math.max(world.rule(rules.starTicks), 1),
    graceTicks: world.read(Grace),
  }),
  parseLevel: (data) => parseGrid(format, data),
  tiles,
  prefabs,
  rules,
  format,
  shipped,
  listCampaign,
  checkCampaign,
  measure,
  buildLevel,
});
