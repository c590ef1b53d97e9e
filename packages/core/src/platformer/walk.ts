import { Actor, Ground, type Impact } from "../components/actor.ts";
import { builtInComponent, type Entity } from "../engine/component.ts";
import { prepared } from "../engine/prepared.ts";
import { defineQuery } from "../engine/query.ts";
import { TileFlag } from "../engine/tile-set.ts";
import { entityOf } from "../systems/handles.ts";

/** An actor that walks the way it faces. One that is `careful` turns at edges, and before tiles that hurt. */
export const Walker = builtInComponent<{ readonly speed: number; readonly careful?: boolean }>("walker", [], {
  whole: ["speed"],
  others: ["careful"],
});

const walkers = defineQuery(Walker, Actor);

/** What a walker does at a wall. */
export const turnBack: Impact = (world, entity, speed) => {
  world.body.facing[entity] = speed > 0 ? -1 : 1;
};

/** The system that walks each `Walker` that has ground under it. */
export const walk = prepared("walk", (world) => {
  const entities = world.query(walkers);
  const { tiles } = world;
  const { x, y } = world.position;
  const { x: across } = world.velocity;
  const { facing, spec: bodies } = world.body;
  const { ground } = world.get(Actor);
  const { spec } = world.get(Walker);

  function isSafeAhead(entity: Entity): boolean {
    const ahead = facing[entity] > 0 ? x[entity] + bodies[entity].width : x[entity] - 1;
    if (ground[entity] === Ground.Tiles) {
      const isFloor = (tiles.flagsAt(ahead, y[entity] - 1) & TileFlag.Floor) !== 0;
      return isFloor && !(tiles.flagsAt(ahead, y[entity]) & TileFlag.Hurts);
    }
    const lift = entityOf(world, ground[entity]);
    return lift !== undefined && ahead >= x[lift] && ahead < x[lift] + bodies[lift].width;
  }

  return () => {
    for (let place = 0; place < entities.length; place++) {
      const entity = entities[place];
      if (ground[entity] === Ground.None) continue;
      const { speed, careful } = spec[entity];
      if (careful && !isSafeAhead(entity)) facing[entity] = 0 - facing[entity];
      across[entity] = facing[entity] * speed;
    }
  };
});
