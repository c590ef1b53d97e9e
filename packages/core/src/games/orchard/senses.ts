// What a creature can tell of the players and of the ground. Lengths are sub-pixels.
import { type Entity, isDown, TileFlag, type World } from "../../engine.ts";

export function middleOf(world: World, entity: Entity): number {
  return world.position.x[entity] + (world.body.spec[entity].width >> 1);
}

/** The nearest player who is up. */
export function quarryOf(world: World, self: Entity): Entity {
  const gapTo = (player: Entity) => Math.abs(middleOf(world, player) - middleOf(world, self));
  const [first, second = first] = world.players;
  const isSecond = isDown(world, first) || (!isDown(world, second) && gapTo(second) < gapTo(first));
  return isSecond ? second : first;
}

/** How far to the right that player is. */
export function wayAcross(world: World, self: Entity): number {
  return middleOf(world, quarryOf(world, self)) - middleOf(world, self);
}

/** How far below its feet hers are. */
export function wayDown(world: World, self: Entity): number {
  return world.position.y[self] - world.position.y[quarryOf(world, self)];
}

/** Whether she is within so much to either side, above and below. */
export function sees(world: World, self: Entity, across: number, above: number, below = above): boolean {
  const down = wayDown(world, self);
  return down <= below && -down <= above && Math.abs(wayAcross(world, self)) <= across;
}

export function faceQuarry(world: World, self: Entity): undefined {
  world.body.facing[self] = wayAcross(world, self) > 0 ? 1 : -1;
}

/** Whether there is floor at `x`, level with its feet, with no wall on it and nothing that hurts. */
export function isSafeAt(world: World, self: Entity, x: number): boolean {
  const { tiles } = world;
  const y = world.position.y[self];
  const isFloor = (tiles.flagsAt(x, y - 1) & TileFlag.Floor) !== 0;
  return isFloor && !(tiles.flagsAt(x, y) & (TileFlag.Solid | TileFlag.Hurts));
}

export function isSafeAhead(world: World, self: Entity): boolean {
  const x = world.position.x[self];
  return isSafeAt(world, self, world.body.facing[self] > 0 ? x + world.body.spec[self].width : x - 1);
}
