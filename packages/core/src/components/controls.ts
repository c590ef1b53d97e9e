import { builtInComponent, type Entity } from "../engine/component.ts";
import type { World } from "../engine/world.ts";

/** Goes left and right with the buttons, at `speed` sub-pixels a tick. */
export const Runner = builtInComponent<{ readonly speed: number }>("runner", [], { whole: ["speed"] });

/** Leaves the ground with the Jump button; `launch` says how. */
export const Jumper = builtInComponent<{ readonly launch: (world: World, entity: Entity) => void }>(
  "jumper",
  [],
  { others: ["launch"] },
);
