import type { Entity } from "../engine/component.ts";
import type { World } from "../engine/world.ts";

/** Has an entity meet the tile in a cell, so that any harm which that does to a player is put down to the tile. */
export function touchTile(
  world: World,
  entity: Entity,
  cell: number,
  effect: (world: World, entity: Entity, cell: number, speed: number) => void,
  speed = 0,
): void {
  // Beyond the map's edge there is no tile.
  if (entity === world.player && cell >= 0) world.touchedTile = world.tiles.cells[cell];
  effect(world, entity, cell, speed);
  world.touchedTile = -1;
}
