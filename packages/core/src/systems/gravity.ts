import { Gravity } from "../components/gravity.ts";
import type { System } from "../engine/blueprint.ts";
import { prepared } from "../engine/prepared.ts";
import type { Query } from "../engine/query.ts";

/** The system that pulls a query's entities down. They need `Gravity` and `Velocity`. */
export function gravity(query: Query): System {
  return prepared("fall", (world) => {
    const entities = world.query(query);
    const speed = world.velocity.y;
    const { spec } = world.get(Gravity);
    return function fall() {
      for (let place = 0; place < entities.length; place++) {
        const entity = entities[place];
        const { pull, maxFall } = spec[entity];
        speed[entity] = Math.max(speed[entity] - pull, 0 - maxFall);
      }
    };
  });
}
