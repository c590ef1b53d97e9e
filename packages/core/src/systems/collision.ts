import { Body } from "../components/body.ts";
import { Collector, Contact } from "../components/contact.ts";
import { playerOf } from "../components/player.ts";
import { Position } from "../components/position.ts";
import type { System } from "../engine/blueprint.ts";
import type { Entity } from "../engine/component.ts";
import { defineQuery, type Query } from "../engine/query.ts";
import type { World } from "../engine/world.ts";

const NOBODY = 0;
const collectors = defineQuery(Collector);

/**
 * The system that runs the `Contact` effects of a query's entities: one pass in spawn order, which takes
 * in what the effects spawn, and stops once the tick has an outcome.
 */
export function collision(query: Query): System {
  return (world) => {
    if (world.outcome) return;
    const player = playerOf(world);
    const { touching, spec } = world.get(Contact);
    for (const entity of world.query(query)) {
      const { targets, effects } = spec[entity];
      const other = targets
        ? lastTouched(world, entity, targets)
        : touches(world, entity, player)
          ? player
          : NOBODY;
      touching[entity] = other === NOBODY ? 0 : 1;
      if (other === NOBODY || !world.isAlive(entity)) continue;
      for (const effect of effects) effect(world, entity, other);
      if (world.outcome) return;
    }
  };
}

/** The system that lets each `Collector` take the tiles that it is over. */
export const tileCollision: System = (world) => {
  const { tiles } = world;
  const { x, y } = world.get(Position);
  const { spec: body } = world.get(Body);
  const { spec } = world.get(Collector);
  for (const entity of world.query(collectors)) {
    const { mask, depth, collect } = spec[entity];
    const left = x[entity] + depth;
    const right = x[entity] + body[entity].width - depth - 1;
    const across = tiles.cellAt(right, 0) - tiles.cellAt(left, 0);
    const last = tiles.cellAt(left, y[entity] + body[entity].height - depth - 1);
    for (let first = tiles.cellAt(left, y[entity] + depth); first <= last; first += tiles.columns) {
      for (let cell = first; cell <= first + across; cell++) {
        if (tiles.flagsOf(cell) & mask && !world.outcome) collect(world, entity, cell);
      }
    }
  }
};

/** Whether two entities' contact boxes overlap. */
export function touches(world: World, a: Entity, b: Entity): boolean {
  const { x, y } = world.get(Position);
  const { spec } = world.get(Body);
  const first = spec[a];
  const second = spec[b];
  const dy = y[b] - y[a];
  const insetY = first.insetY + second.insetY;
  if (dy >= first.height - insetY || dy <= insetY - second.height) return false;
  const dx = x[b] - x[a];
  const insetX = first.insetX + second.insetX;
  return dx < first.width - insetX && dx > insetX - second.width;
}

/** Whether this tick's click is on an entity's whole box. */
export function isClicked(world: World, entity: Entity): boolean {
  if (!world.click) return false;
  const { x, y } = world.get(Position);
  const { width, height } = world.get(Body).spec[entity];
  // A click names a whole pixel, and counts if any of that pixel is on the box.
  const slack = world.blueprint.subPixels;
  const dx = world.click.x - x[entity];
  const dy = world.click.y - y[entity];
  return dx > -slack && dx < width && dy > -slack && dy < height;
}

function lastTouched(world: World, entity: Entity, targets: Query): Entity {
  const others = world.query(targets);
  for (let place = others.length - 1; place >= 0; place--) {
    const other = others[place];
    if (other !== entity && touches(world, entity, other) && world.isAlive(other)) return other;
  }
  return NOBODY;
}
