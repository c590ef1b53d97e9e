import { Body } from "../components/body.ts";
import { Position } from "../components/position.ts";
import { type Bump, Velocity } from "../components/velocity.ts";
import type { System } from "../engine/blueprint.ts";
import type { Entity } from "../engine/component.ts";
import type { Query } from "../engine/query.ts";
import { NO_CELL } from "../engine/tile-map.ts";
import type { World } from "../engine/world.ts";

/**
 * The system that moves a query's entities by their velocity: up or down first, then sideways. One that
 * is blocked closes the gap, stops on that axis, and has its bump.
 */
export function movement(query: Query, axes: "both" | "vertical" | "horizontal" = "both"): System {
  const vertical = axes !== "horizontal";
  const horizontal = axes !== "vertical";
  return (world) => {
    const { tiles } = world;
    const { x, y } = world.get(Position);
    const { x: vx, y: vy, spec: motion } = world.get(Velocity);
    const { spec: body } = world.get(Body);
    for (const entity of world.query(query)) {
      const { blockedBy } = motion[entity];
      const { width, height } = body[entity];
      if (vertical && vy[entity] !== 0) {
        const to = y[entity] + vy[entity];
        const cell = blockedBy ? tiles.find(x[entity], to, width, height, blockedBy) : NO_CELL;
        if (cell === NO_CELL) y[entity] = to;
        else stopVertically(world, entity, cell);
      }
      if (horizontal && vx[entity] !== 0) {
        const to = x[entity] + vx[entity];
        const cell = blockedBy ? tiles.find(to, y[entity], width, height, blockedBy) : NO_CELL;
        if (cell === NO_CELL) x[entity] = to;
        else stopHorizontally(world, entity, cell);
      }
    }
  };
}

/** Whether the entity, moved by (dx, dy), would meet a tile of `mask`: by default, one that stops it. */
export function isBlocked(
  world: World,
  entity: Entity,
  dx: number,
  dy: number,
  mask = world.get(Velocity).spec[entity].blockedBy,
): boolean {
  const { x, y } = world.get(Position);
  const { width, height } = world.get(Body).spec[entity];
  return world.tiles.find(x[entity] + dx, y[entity] + dy, width, height, mask) !== NO_CELL;
}

/** The bump that sends an entity back from a wall at the speed it came. */
export const bounceOffWall: Bump = (world, entity, _cell, speed) => {
  world.get(Velocity).x[entity] = -speed;
  world.get(Body).facing[entity] = speed > 0 ? -1 : 1;
};

/** The bump that sends an entity back from a floor or ceiling at the speed it came. */
export const bounceVertically: Bump = (world, entity, _cell, speed) => {
  world.get(Velocity).y[entity] = -speed;
};

function stopVertically(world: World, entity: Entity, cell: number): void {
  const { y } = world.get(Position);
  const velocity = world.get(Velocity);
  const speed = velocity.y[entity];
  const gap = gapToCellEdge(world, y[entity], world.get(Body).spec[entity].height, speed);
  if (gap !== 0 && !isBlocked(world, entity, 0, gap)) y[entity] += gap;
  velocity.y[entity] = 0;
  const { onCeiling, onFloor } = velocity.spec[entity];
  (speed > 0 ? onCeiling : onFloor)?.(world, entity, cell, speed);
}

function stopHorizontally(world: World, entity: Entity, cell: number): void {
  const { x } = world.get(Position);
  const velocity = world.get(Velocity);
  const speed = velocity.x[entity];
  const gap = gapToCellEdge(world, x[entity], world.get(Body).spec[entity].width, speed);
  if (gap !== 0 && !isBlocked(world, entity, gap, 0)) x[entity] += gap;
  velocity.x[entity] = 0;
  velocity.spec[entity].onWall?.(world, entity, cell, speed);
}

/** The signed way from a box's leading side to the next cell edge; 0 unless a step would cross it. */
function gapToCellEdge(world: World, start: number, size: number, speed: number): number {
  const within = world.tiles.cellSize - 1;
  const gap = speed > 0 ? (0 - start - size) & within : 0 - (start & within);
  return Math.abs(gap) < Math.abs(speed) ? gap : 0;
}
