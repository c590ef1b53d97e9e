import type { Entity } from "../engine/component.ts";
import type { World } from "../engine/world.ts";

/**
 * A number by which a field or a counter can name an entity. Unlike the entity's own, it is the same in every copy
 * of a run and after any restore, and never comes to mean another. It is never 0.
 */
export function handleOf(world: World, entity: Entity): number {
  return world.state.id[entity];
}

/** The entity that a handle names, while that is in play. */
export function entityOf(world: World, handle: number): Entity | undefined {
  const { order, id } = world.state;
  for (let place = 0; place < world.pool.count; place++) {
    const entity = order[place];
    if (id[entity] === handle && world.isAlive(entity)) return entity;
  }
  return undefined;
}
