import { Actor } from "../components/actor.ts";
import type { Entity } from "../engine/component.ts";
import { prepared } from "../engine/prepared.ts";
import { handleOf } from "../systems/handles.ts";
import { actors, lose } from "./actors.ts";
import { Space, solids } from "./space.ts";

/**
 * The system that moves each `Solid` by its velocity: up or down, then across. It pushes the actors in its way and
 * carries those that stand on it. One that cannot be pushed clear, even by slipping past its corner, is crushed.
 */
export const moveSolids = prepared("moveSolids", (world) => {
  const space = new Space(world);
  const movers = world.query(solids);
  const entities = world.query(actors);
  const { x, y } = world.position;
  const { spec: bodies } = world.body;
  const { ground, adrift, spec } = world.get(Actor);

  /** Whether an actor overlaps the box that a solid has swept in a move just made. */
  function isInWay(entity: Entity, solid: Entity, across: number, up: number): boolean {
    const right = x[entity] - x[solid];
    const above = y[entity] - y[solid];
    return (
      right < bodies[solid].width - Math.min(across, 0) &&
      right + bodies[entity].width > 0 - Math.max(across, 0) &&
      above < bodies[solid].height - Math.min(up, 0) &&
      above + bodies[entity].height > 0 - Math.max(up, 0)
    );
  }

  function pushUp(entity: Entity, solid: Entity, up: number): void {
    const push = y[solid] - y[entity] + (up < 0 ? 0 - bodies[entity].height : bodies[solid].height);
    const room = space.roomUp(entity, push, true);
    y[entity] += room;
    if (room !== push && !slipsOut(entity, solid)) lose(world, entity, world.kindOf(solid));
  }

  function pushAcross(entity: Entity, solid: Entity, across: number): void {
    const push = x[solid] - x[entity] + (across < 0 ? 0 - bodies[entity].width : bodies[solid].width);
    const room = space.roomAcross(entity, push);
    x[entity] += room;
    if (room !== push) lose(world, entity, world.kindOf(solid));
  }

  function slipsOut(entity: Entity, solid: Entity): boolean {
    const toRight = x[solid] + bodies[solid].width - x[entity];
    const toLeft = x[entity] + bodies[entity].width - x[solid];
    const aside = toRight < toLeft ? toRight : 0 - toLeft;
    if (Math.abs(aside) > (spec[entity].cornerSlip ?? 0) || space.roomAcross(entity, aside) !== aside)
      return false;
    x[entity] += aside;
    return true;
  }

  // One that is not moving lifts out whatever has appeared inside it.
  function moveUp(solid: Entity, up: number): void {
    y[solid] += up;
    for (let place = 0; place < entities.length; place++) {
      const entity = entities[place];
      if (adrift[entity]) continue;
      if (isInWay(entity, solid, 0, up)) pushUp(entity, solid, up);
      else if (ground[entity] === handleOf(world, solid)) y[entity] += space.roomUp(entity, up, false);
    }
  }

  function moveAcross(solid: Entity, across: number): void {
    x[solid] += across;
    for (let place = 0; place < entities.length; place++) {
      const entity = entities[place];
      if (adrift[entity]) continue;
      if (isInWay(entity, solid, across, 0)) pushAcross(entity, solid, across);
      else if (ground[entity] === handleOf(world, solid)) x[entity] += space.roomAcross(entity, across);
    }
  }

  return () => {
    for (let place = 0; place < movers.length; place++) {
      const solid = movers[place];
      const across = world.velocity.x[solid];
      const up = world.velocity.y[solid];
      space.pusher = solid;
      if (up !== 0 || across === 0) moveUp(solid, up);
      if (across !== 0) moveAcross(solid, across);
    }
  };
});
