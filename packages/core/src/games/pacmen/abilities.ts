import type { System } from "../../engine/blueprint.ts";
import { Button } from "../../engine/input.ts";
import type { Describe } from "../../engine/prefab.ts";
import type { World } from "../../engine/world.ts";
import { emit } from "../../systems/announce.ts";
import { holds, UNTIL_LOST } from "../../systems/powers.ts";
import { Attack, Course, Dashing, DashSpent, SuperMode } from "./components.ts";
import { tuning } from "./tuning.ts";
import { WAYS } from "./ways.ts";

/** The gauge's size in units that both draining and refilling take a whole number of each tick. */
const GAUGE = tuning.ticks.dash * tuning.ticks.dashRefill;
const DRAIN = GAUGE / tuning.ticks.dash;
const REFILL = GAUGE / tuning.ticks.dashRefill;

/** A dash starts only on a full gauge, and lasts while it is held and the gauge is not empty. */
export const dash: System = (world) => {
  const spent = world.read(DashSpent);
  const was = holds(world, Dashing);
  const is = (world.held & Button.Dash) !== 0 && (was ? spent < GAUGE : spent === 0);
  world.write(Dashing, is ? UNTIL_LOST : 0);
  world.write(DashSpent, is ? spent + DRAIN : Math.max(spent - REFILL, 0));
  if (is && !was) emit(world, "dash", world.player);
};

/** One press runs a whole attack, which ends early with super mode. */
export const attack: System = (world) => {
  if (!holds(world, SuperMode)) {
    world.write(Attack, 0);
  } else if (world.pressed & Button.Fire && !holds(world, Attack)) {
    world.write(Attack, tuning.ticks.attack);
    emit(world, "attack", world.player);
  }
};

/** The share of the dash gauge that is left, from 0 to 1. */
export function dashGauge(world: World): number {
  return 1 - world.read(DashSpent) / GAUGE;
}

/** His `timer` is the ticks left of an attack. */
export const describePacman: Describe = (world, player, view) => {
  view.heading = WAYS[world.get(Course).way[player]].name;
  view.timer = world.read(Attack);
  if (view.timer > 0) view.state = "attack";
  else if (holds(world, Dashing)) view.state = "dash";
  else if (view.vx !== 0 || view.vy !== 0) view.state = "walk";
};
