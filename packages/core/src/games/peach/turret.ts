import type { System } from "../../engine/blueprint.ts";
import type { Describe } from "../../engine/prefab.ts";
import { emit } from "../../systems/announce.ts";
import { touches } from "../../systems/collision.ts";
import { Turret, turrets } from "./components.ts";
import { launch } from "./drift.ts";
import { tuning } from "./tuning.ts";

const { sightHeight, range, delayTicks } = tuning.piranha;

/** Piranhas near Peach's height face her, and shoot when she is in range. */
export const turret: System = (world) => {
  if (world.outcome) return;
  const peach = world.player;
  const { x, y } = world.position;
  for (const piranha of world.query(turrets)) {
    if (Math.abs(y[peach] - y[piranha]) >= sightHeight || touches(world, piranha, peach)) continue;
    const { facing } = world.body;
    const { delay, spec } = world.get(Turret);
    const toPeach = x[peach] - x[piranha];
    if (toPeach !== 0) facing[piranha] = toPeach > 0 ? 1 : -1;
    if (delay[piranha] > 0) {
      delay[piranha]--;
    } else if (Math.abs(toPeach) < range) {
      launch(world, spec[piranha].shot, x[piranha], y[piranha], facing[piranha]);
      delay[piranha] = delayTicks;
      emit(world, "piranha-fire", piranha);
    }
  }
};

/** Its `timer` is the ticks until it can shoot again. */
export const describeTurret: Describe = (world, piranha, view) => {
  view.timer = world.get(Turret).delay[piranha];
};
