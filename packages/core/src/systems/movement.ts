import { Blockable, type BlockableSpec, type Bump } from "../components/velocity.ts";
import type { System } from "../engine/blueprint.ts";
import type { Entity } from "../engine/component.ts";
import type { Describe } from "../engine/prefab.ts";
import { prepared } from "../engine/prepared.ts";
import { type Query, splitQuery } from "../engine/query.ts";
import { NO_CELL } from "../engine/tile-map.ts";
import type { World } from "../engine/world.ts";
import { touchTile } from "./tile-touch.ts";

/**
 * The system that moves a query's entities by their velocity: up or down first, then sideways. One that
 * is blocked closes the gap, stops on that axis, and has its bump.
 */
export function movement(query: Query, axes: "both" | "vertical" | "horizontal" = "both"): System {
  const [blockable, free] = splitQuery(query, Blockable);
  return prepared("move", (world) => {
    const { position } = world;
    const { x: across, y: up } = world.velocity;
    const { spec } = world.get(Blockable);
    const gliders = world.query(free);
    const entities = world.query(blockable);
    // One function that asked for the axes at each entity would make a tick of Peach 4% slower.
    function moveUp(): void {
      glide(gliders, position.y, up);
      for (let place = 0; place < entities.length; place++) {
        const entity = entities[place];
        if (up[entity] !== 0) moveVertically(world, entity, up[entity], spec[entity]);
      }
    }
    function moveAcross(): void {
      glide(gliders, position.x, across);
      for (let place = 0; place < entities.length; place++) {
        const entity = entities[place];
        if (across[entity] !== 0) moveSideways(world, entity, across[entity], spec[entity]);
      }
    }
    function moveBothWays(): void {
      glide(gliders, position.y, up);
      glide(gliders, position.x, across);
      for (let place = 0; place < entities.length; place++) {
        const entity = entities[place];
        if (up[entity] !== 0) moveVertically(world, entity, up[entity], spec[entity]);
        if (across[entity] !== 0) moveSideways(world, entity, across[entity], spec[entity]);
      }
    }
    if (axes === "vertical") return moveUp;
    return axes === "horizontal" ? moveAcross : moveBothWays;
  });
}

/** Whether the entity, moved by (dx, dy), would meet a tile of `mask`: by default, one that stops it. */
export function isBlocked(
  world: World,
  entity: Entity,
  dx: number,
  dy: number,
  mask = world.get(Blockable).spec[entity].blockedBy,
): boolean {
  const { x, y } = world.position;
  const { width, height } = world.body.spec[entity];
  return world.tiles.find(x[entity] + dx, y[entity] + dy, width, height, mask) !== NO_CELL;
}

/** The bump that sends an entity back from a wall at the speed it came. */
export const bounceOffWall: Bump = (world, entity, _cell, speed) => {
  world.velocity.x[entity] = -speed;
  world.body.facing[entity] = speed > 0 ? -1 : 1;
};

/** The bump that sends an entity back from a floor or ceiling at the speed it came. */
export const bounceVertically: Bump = (world, entity, _cell, speed) => {
  world.velocity.y[entity] = -speed;
};

/** Describes an entity as "move" while it has any speed. It serves kinds that have no `describe`. */
export const describeMotion: Describe = (_world, _entity, view) => {
  if (view.vx !== 0 || view.vy !== 0) view.state = "move";
};

function glide(entities: readonly Entity[], position: Int32Array, speed: Int32Array): void {
  if (entities.length === 0) return;
  entities.forEach((entity) => {
    position[entity] += speed[entity];
  });
}

function moveVertically(world: World, entity: Entity, speed: number, stops: BlockableSpec): void {
  const { x, y } = world.position;
  const { width, height } = world.body.spec[entity];
  const from = y[entity];
  const cell = world.tiles.find(x[entity], from + speed, width, height, stops.blockedBy);
  if (cell === NO_CELL) {
    y[entity] = from + speed;
    return;
  }
  const gap = gapToCellEdge(world, from, height, speed);
  if (gap !== 0 && !isBlocked(world, entity, 0, gap)) y[entity] = from + gap;
  world.velocity.y[entity] = 0;
  world.actAs(entity);
  const bump = speed > 0 ? stops.onCeiling : stops.onFloor;
  if (bump) touchTile(world, entity, cell, bump, speed);
}

function moveSideways(world: World, entity: Entity, speed: number, stops: BlockableSpec): void {
  const { x, y } = world.position;
  const { width, height } = world.body.spec[entity];
  const from = x[entity];
  const cell = world.tiles.find(from + speed, y[entity], width, height, stops.blockedBy);
  if (cell === NO_CELL) {
    x[entity] = from + speed;
    return;
  }
  const gap = gapToCellEdge(world, from, width, speed);
  if (gap !== 0 && !isBlocked(world, entity, gap, 0)) x[entity] = from + gap;
  world.velocity.x[entity] = 0;
  world.actAs(entity);
  if (stops.onWall) touchTile(world, entity, cell, stops.onWall, speed);
}

/** The signed way from a box's leading side to the next cell edge; 0 unless a step would cross it. */
function gapToCellEdge(world: World, start: number, size: number, speed: number): number {
  const within = world.tiles.cellSize - 1;
  const gap = speed > 0 ? (0 - start - size) & within : 0 - (start & within);
  return Math.abs(gap) < Math.abs(speed) ? gap : 0;
}
