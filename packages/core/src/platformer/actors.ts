import { Actor, type ActorSpec, Ground } from "../components/actor.ts";
import { Gravity } from "../components/gravity.ts";
import { Velocity } from "../components/velocity.ts";
import type { Entity, Part } from "../engine/component.ts";
import { prepared } from "../engine/prepared.ts";
import { defineQuery } from "../engine/query.ts";
import type { World } from "../engine/world.ts";
import { emit } from "../systems/announce.ts";
import { handleOf } from "../systems/handles.ts";
import { loseLife } from "../systems/lives.ts";
import { despawn } from "../systems/spawn.ts";
import { NOBODY, Space } from "./space.ts";

/** The query for every actor. */
export const actors = defineQuery(Actor);
/** The query for the actors that fall, to give to `gravity`. */
export const fallers = defineQuery(Actor, Gravity);

/** The constants of `actor`. Every spec has one shape, which V8 reads faster. */
export function actorSpec({ cornerSlip = 0, onWall, onCeiling, onLand, ...unknown }: ActorSpec): ActorSpec {
  return { cornerSlip, onWall, onCeiling, onLand, ...unknown };
}

/** A velocity that `moveActors` moves by. */
export function actor(options: ActorSpec = {}): Part[] {
  return [Velocity.with(), Actor.with(actorSpec(options))];
}

/** The system that moves each actor by its velocity: across, then up or down. One that leaves by the bottom is lost. */
export const moveActors = prepared("moveActors", (world) => {
  const space = new Space(world);
  const entities = world.query(actors);
  const { x, y } = world.position;
  const { x: across, y: up } = world.velocity;
  const { ground, fromY, dropping, adrift, spec } = world.get(Actor);

  function moveAcross(entity: Entity, speed: number): void {
    const room = space.roomAcross(entity, speed);
    if (room === speed) x[entity] += speed;
    else meetWall(entity, speed, room);
  }

  function meetWall(entity: Entity, speed: number, room: number): void {
    const { cornerSlip, onWall } = spec[entity];
    if (cornerSlip && space.slipOver(entity, speed, cornerSlip)) {
      x[entity] += speed;
      return;
    }
    x[entity] += room;
    across[entity] = 0;
    onWall?.(world, entity, speed);
  }

  function rise(entity: Entity, speed: number): void {
    const { cornerSlip, onCeiling } = spec[entity];
    const room = space.roomUp(entity, speed, false);
    const isFree = room === speed || (cornerSlip && space.slipAside(entity, speed, cornerSlip));
    y[entity] += isFree ? speed : room;
    ground[entity] = Ground.None;
    if (isFree) return;
    up[entity] = 0;
    onCeiling?.(world, entity, speed);
  }

  function fall(entity: Entity, speed: number): void {
    const room = space.roomUp(entity, speed, dropping[entity] === 1);
    const wasInAir = ground[entity] === Ground.None;
    y[entity] += room;
    if (room === speed) {
      ground[entity] = Ground.None;
      if (y[entity] + world.body.spec[entity].height < 0) lose(world, entity, "pit");
      return;
    }
    ground[entity] = space.blocker === NOBODY ? Ground.Tiles : handleOf(world, space.blocker);
    up[entity] = 0;
    if (wasInAir) spec[entity].onLand?.(world, entity, speed);
  }

  return () => {
    for (let place = 0; place < entities.length; place++) {
      const entity = entities[place];
      if (adrift[entity]) continue;
      fromY[entity] = y[entity];
      if (across[entity] !== 0) moveAcross(entity, across[entity]);
      if (up[entity] > 0) rise(entity, up[entity]);
      else if (up[entity] < 0) fall(entity, up[entity]);
    }
  };
});

/** Ends an actor that has no place to be. No power saves a player from that. */
export function lose(world: World, entity: Entity, cause: string): void {
  const { adrift, ground } = world.get(Actor);
  adrift[entity] = 1;
  ground[entity] = Ground.None;
  if (world.players.includes(entity)) {
    world.actAs(entity);
    loseLife(world, cause);
    return;
  }
  emit(world, "lost", entity).cause = cause;
  despawn(world, entity);
}
