import type { System } from "../../engine/blueprint.ts";
import type { Entity } from "../../engine/component.ts";
import type { Describe } from "../../engine/prefab.ts";
import type { World } from "../../engine/world.ts";
import { describeRunner } from "../../systems/controls.ts";
import { holds } from "../../systems/powers.ts";
import { JumpPower, Rise } from "./components.ts";
import { tuning } from "./tuning.ts";

/** While a jump lasts, Peach goes up at an even speed, whatever gravity said. */
export const rise: System = (world) => {
  const peach = world.player;
  const { ticks } = world.get(Rise);
  if (ticks[peach] === 0) return;
  ticks[peach]--;
  world.velocity.y[peach] = tuning.peach.speed;
};

export function startRising(world: World, peach: Entity): void {
  const { riseTicks, highRiseTicks } = tuning.peach;
  world.get(Rise).ticks[peach] = holds(world, JumpPower) ? highRiseTicks : riseTicks;
}

export function stopRising(world: World, peach: Entity): void {
  world.get(Rise).ticks[peach] = 0;
}

/** Her `timer` is the ticks that she will still rise. */
export const describePeach: Describe = (world, peach, view) => {
  view.timer = world.get(Rise).ticks[peach];
  if (view.timer > 0) view.state = "jump";
  else describeRunner(world, peach, view);
};
