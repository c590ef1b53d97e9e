import { Gravity } from "../components/gravity.ts";
import type { System } from "../engine/blueprint.ts";
import type { Query } from "../engine/query.ts";

/** The system that pulls a query's entities down. They need `Gravity` and `Velocity`. */
export function gravity(query: Query): System {
  return function fall(world) {
    const entities = world.query(query);
    const velocity = world.velocity;
    const { spec } = world.get(Gravity);
    for (let place = 0; place < entities.length; place++) {
      const entity = entities[place];
      const { pull, maxFall } = spec[entity];
      velocity.y[entity] = Math.max(velocity.y[entity] - pull, 0 - maxFall);
    }
  };
}
