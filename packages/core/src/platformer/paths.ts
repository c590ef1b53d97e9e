import { Solid } from "../components/actor.ts";
import { Path } from "../components/placed.ts";
import type { Entity } from "../engine/component.ts";
import { Word } from "../engine/layout.ts";
import { prepared } from "../engine/prepared.ts";
import { defineQuery, splitQuery } from "../engine/query.ts";
import { planOf } from "../systems/placements.ts";
import { findPointOnTrack } from "../systems/track-travel.ts";

const [lifts, fliers] = splitQuery(defineQuery(Path), Solid);

/** The system that takes each `Path` entity along its track. A solid only gets its velocity, for `moveSolids`. */
export const followPaths = prepared("followPaths", (world) => {
  const { position, velocity } = world;
  const { placement, x, y } = world.get(Path);
  const [heavy, light] = [world.query(lifts), world.query(fliers)];

  function steer(entity: Entity): void {
    if (placement[entity] === 0) return;
    const fromX = x[entity];
    const fromY = y[entity];
    findPointOnTrack(world, entity, planOf(world).placements[placement[entity] - 1]);
    velocity.x[entity] = x[entity] - fromX;
    velocity.y[entity] = y[entity] - fromY;
    if (x[entity] !== fromX) world.body.facing[entity] = x[entity] > fromX ? 1 : -1;
  }

  return () => {
    world.state.words[Word.trackTicks]++;
    for (const entity of heavy) steer(entity);
    for (const entity of light) {
      steer(entity);
      position.x[entity] += velocity.x[entity];
      position.y[entity] += velocity.y[entity];
    }
  };
});
