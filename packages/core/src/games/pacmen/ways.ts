import type { Entity } from "../../engine/component.ts";
import { Button } from "../../engine/input.ts";
import type { World } from "../../engine/world.ts";
import { Course } from "./components.ts";

/** The four ways, counter-clockwise. */
export const WAYS = [
  { name: "right", dx: 1, dy: 0, button: Button.Right },
  { name: "up", dx: 0, dy: 1, button: Button.Up },
  { name: "left", dx: -1, dy: 0, button: Button.Left },
  { name: "down", dx: 0, dy: -1, button: Button.Down },
] as const;

export const NO_WAY = -1;

/** The way that lies so many quarter turns to the left of another. */
export function turned(way: number, quarters: number): number {
  return (way + quarters) & 3;
}

/** Sends an entity one way at a speed. */
export function head(world: World, entity: Entity, way: number, speed: number): void {
  const { dx, dy } = WAYS[way];
  const velocity = world.velocity;
  velocity.x[entity] = dx * speed;
  velocity.y[entity] = dy * speed;
  world.get(Course).way[entity] = way;
  if (dx !== 0) world.body.facing[entity] = dx;
}
