import { defineComponent, type Entity } from "../engine/component.ts";
import type { World } from "../engine/world.ts";

/** Goes left and right with the buttons, at `speed` sub-pixels a tick. */
export const Runner = defineComponent<{ readonly speed: number }>("runner");

/** Leaves the ground with the Jump button; `launch` says how. */
export const Jumper = defineComponent<{ readonly launch: (world: World, entity: Entity) => void }>("jumper");
