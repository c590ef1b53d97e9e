import { Body } from "../../components/body.ts";
import { Contact } from "../../components/contact.ts";
import { Position } from "../../components/position.ts";
import { Velocity } from "../../components/velocity.ts";
import type { System } from "../../engine/blueprint.ts";
import { walkers } from "./components.ts";
import { tuning } from "./tuning.ts";

const { cell, patrolSpeed } = tuning;

/** Walkers turn at a wall or a ledge, and stand still while they touch Peach. */
export const patrol: System = (world) => {
  const { tiles } = world;
  const { x, y } = world.get(Position);
  const { x: speed } = world.get(Velocity);
  const { facing } = world.get(Body);
  const { touching } = world.get(Contact);
  for (const walker of world.query(walkers)) {
    if (touching[walker]) {
      speed[walker] = 0;
      continue;
    }
    // A walker keeps to one row of cells, so one pixel tells of the wall and one of the ground.
    const ahead = facing[walker] > 0 ? x[walker] + cell : x[walker] - 1;
    if (tiles.flagsAt(ahead, y[walker]) || !tiles.flagsAt(ahead, y[walker] - 1)) facing[walker] *= -1;
    speed[walker] = patrolSpeed * facing[walker];
  }
};
