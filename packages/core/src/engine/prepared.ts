import type { Level, System } from "./blueprint.ts";
import type { World } from "./world.ts";

/**
 * A system that finds its queries, stores and rules once for each world, where a plain one does so at every tick.
 * They last as long as the world. `prepare` runs before there is any state, and gives the work of a tick.
 */
export function prepared<L extends Level = Level>(
  name: string,
  prepare: (world: World<L>) => () => void,
): System<L> {
  const system = (world: World<L>) => prepare(world)();
  // Not enumerable: a wrapper that copied `prepare` along with `perPlayer` would never be called.
  return Object.defineProperties(system, { name: { value: name }, prepare: { value: prepare } });
}
