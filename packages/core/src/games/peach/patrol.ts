import type { Effect } from "../../components/contact.ts";
import type { System } from "../../engine/blueprint.ts";
import type { Entity } from "../../engine/component.ts";
import type { World } from "../../engine/world.ts";
import { Patrol, walkers } from "./components.ts";
import { tuning } from "./tuning.ts";

const { cell } = tuning;

/** Walkers go a pixel a tick, and turn at a wall or a ledge. They need to look only once a cell. */
export const patrol: System = (world) => {
  const { tick } = world;
  const { looksAt } = world.get(Patrol);
  const entities = world.query(walkers);
  for (let place = 0; place < entities.length; place++) {
    if (looksAt[entities[place]] <= tick) look(world, entities[place]);
  }
};

/** A walker that touches Peach stands still for the tick. */
export const halt: Effect = (world, walker) => {
  world.velocity.x[walker] = 0;
  world.get(Patrol).looksAt[walker] = world.tick + 1;
};

/** A walker keeps to one row of cells, so one pixel tells of the wall and one of the ground. */
function look(world: World, walker: Entity): void {
  const { tiles } = world;
  const { x, y } = world.position;
  const { x: speed } = world.velocity;
  const { facing } = world.body;
  const way = facing[walker];
  const ahead = way > 0 ? x[walker] + cell : x[walker] - 1;
  if (tiles.flagsAt(ahead, y[walker]) === 0 && tiles.flagsAt(ahead, y[walker] - 1) !== 0) {
    const within = ahead % cell;
    world.get(Patrol).looksAt[walker] = world.tick + (way > 0 ? cell - within : within + 1);
    speed[walker] = way;
  } else {
    const behind = way > 0 ? x[walker] - 1 : x[walker] + cell;
    facing[walker] = -way;
    speed[walker] = tiles.flagsAt(behind, y[walker]) === 0 ? -way : 0;
  }
}
