import { Aim, Collector, Contact } from "../components/contact.ts";
import type { System } from "../engine/blueprint.ts";
import type { Entity } from "../engine/component.ts";
import { prepared } from "../engine/prepared.ts";
import { defineQuery, type Query, splitQuery } from "../engine/query.ts";
import { NO_CELL } from "../engine/tile-map.ts";
import type { World } from "../engine/world.ts";
import { eachPlayer, isDown } from "./players.ts";
import { touchTile } from "./tile-touch.ts";

const NOBODY = 0;
const collectors = defineQuery(Collector);

/**
 * The system that runs the `Contact` effects of a query's entities: for each player, one pass in spawn
 * order, which takes in what the effects spawn, and stops once the tick has an outcome. Entities with an
 * `Aim` act in the first pass alone.
 */
export function collision(query: Query): System {
  const [aiming] = splitQuery(query, Aim);
  return eachPlayer(
    prepared("collide", (world) => {
      const entities = world.query(query);
      const aimers = world.query(aiming);
      return function collide() {
        if (entities.length === 0) return;
        if (aimers.length > 0 || isAnyNear(world, world.player, entities)) meetAll(world, entities, aimers);
      };
    }),
  );
}

/** The system that lets each `Collector` take the tiles that it is over. */
export const tileCollision: System = (world) => {
  const { tiles } = world;
  const { x, y } = world.position;
  const { spec: body } = world.body;
  const { spec } = world.get(Collector);
  const entities = world.query(collectors);
  for (let place = 0; place < entities.length; place++) {
    const entity = entities[place];
    const { mask, depth, collect } = spec[entity];
    const { width, height } = body[entity];
    const left = x[entity] + depth;
    const bottom = y[entity] + depth;
    if (tiles.find(left, bottom, width - 2 * depth, height - 2 * depth, mask) === NO_CELL) continue;
    if (isDown(world, entity)) continue;
    world.actAs(entity);
    const across = tiles.cellAt(left + width - 2 * depth - 1, 0) - tiles.cellAt(left, 0);
    const last = tiles.cellAt(left, bottom + height - 2 * depth - 1);
    for (let first = tiles.cellAt(left, bottom); first <= last; first += tiles.columns) {
      for (let cell = first; cell <= first + across; cell++) {
        if (tiles.flagsOf(cell) & mask && !world.outcome) touchTile(world, entity, cell, collect);
      }
    }
  }
};

/** Whether two entities' contact boxes overlap. */
export function touches(world: World, a: Entity, b: Entity): boolean {
  const { x, y } = world.position;
  const { spec } = world.body;
  const first = spec[a];
  const second = spec[b];
  const dx = x[b] - x[a];
  const insetX = first.insetX + second.insetX;
  if (dx >= first.width - insetX || dx <= insetX - second.width) return false;
  const dy = y[b] - y[a];
  const insetY = first.insetY + second.insetY;
  return dy < first.height - insetY && dy > insetY - second.height;
}

/** Whether this tick's click is on an entity's whole box. */
export function isClicked(world: World, entity: Entity): boolean {
  if (!world.click) return false;
  const { x, y } = world.position;
  const { width, height } = world.body.spec[entity];
  // A click names a whole pixel, and counts if any of that pixel is on the box.
  const slack = world.blueprint.subPixels;
  const dx = world.click.x - x[entity];
  const dy = world.click.y - y[entity];
  return dx > -slack && dx < width && dy > -slack && dy < height;
}

function meetAll(world: World, entities: readonly Entity[], aimers: readonly Entity[]): void {
  const { seat, player } = world;
  let aimersDone = 0;
  for (let place = 0; place < entities.length && world.outcome === undefined; place++) {
    const entity = entities[place];
    if (aimersDone < aimers.length && entity === aimers[aimersDone]) {
      aimersDone++;
      const target = seat === 0 ? lastTouched(world, entity, world.get(Aim).spec[entity]) : NOBODY;
      if (target !== NOBODY) meet(world, entity, target);
    } else if (touches(world, entity, player)) meet(world, entity, player);
  }
}

function meet(world: World, entity: Entity, other: Entity): void {
  if (!world.isAlive(entity) || isDown(world, other)) return;
  world.actAs(other);
  for (const effect of world.get(Contact).spec[entity]) effect(world, entity, other);
}

function lastTouched(world: World, entity: Entity, targets: Query): Entity {
  const others = world.query(targets);
  if (!isAnyNear(world, entity, others)) return NOBODY;
  for (let place = others.length - 1; place >= 0; place--) {
    const other = others[place];
    const present = other !== entity && world.isAlive(other) && !isDown(world, other);
    if (present && touches(world, entity, other)) return other;
  }
  return NOBODY;
}

/**
 * The broad phase: whether any of these is near enough to `centre` that it might touch. Most ticks get no
 * further. It uses `some`, since in a loop of our own V8 checks every array again at each turn.
 */
function isAnyNear(world: World, centre: Entity, entities: readonly Entity[]): boolean {
  const { x, y } = world.position;
  const { reach } = world;
  const left = x[centre] - reach + 1;
  const bottom = y[centre] - reach + 1;
  const span = (2 * reach - 1) >>> 0;
  // Read as unsigned, a distance below 0 is huge, so one comparison tests both sides.
  return entities.some((entity) => (y[entity] - bottom) >>> 0 < span && (x[entity] - left) >>> 0 < span);
}
