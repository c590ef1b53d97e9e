import type { World } from "../../engine/world.ts";
import { tuning } from "./tuning.ts";

/** A whole pixel at which something this wide lies inside the field. */
export function randomX(world: World, width: number): number {
  return world.random((tuning.field.width - width) / tuning.subPixels + 1) * tuning.subPixels;
}

/** A speed from `least` to `most`, either way. */
export function randomSpeed(world: World, least: number, most: number): number {
  return (least + world.random(most - least + 1)) * (world.random(2) === 0 ? -1 : 1);
}
