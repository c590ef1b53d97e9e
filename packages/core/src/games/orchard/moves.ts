// The moves that pests and bosses share.
import { Actor, type Entity, emit, Gravity, Ground, launch, type World } from "../../engine.ts";
import type { Step } from "./routine.ts";
import type { NumberRule } from "./rules.ts";
import { faceQuarry, isSafeAhead, isSafeAt, middleOf } from "./senses.ts";

export function halt(world: World, self: Entity): void {
  world.velocity.x[self] = 0;
  world.velocity.y[self] = 0;
}

/** The step that comes before every attack: it stops, turns to the player, and shows what is coming. */
export function warning(lasts: NumberRule, next: string): Step {
  return {
    begin(world, self) {
      halt(world, self);
      faceQuarry(world, self);
      emit(world, "warn", self);
    },
    lasts,
    next,
  };
}

export function runAhead(world: World, self: Entity, speed: number): void {
  world.velocity.x[self] = world.body.facing[self] * speed;
}

/** Stops a run that has come to a wall or an edge, with a crash. Tells whether it has. */
export function crashes(world: World, self: Entity): boolean {
  if (world.velocity.x[self] !== 0 && isSafeAhead(world, self)) return false;
  halt(world, self);
  emit(world, "crash", self);
  return true;
}

/** Leaps to land so far to the right; or straight up, if there is no safe floor there. */
export function leapBy(world: World, self: Entity, across: number, height: number): void {
  const isSafe = isSafeAt(world, self, middleOf(world, self) + across);
  launch(world, self, height);
  const ticks = (2 * world.velocity.y[self]) / world.get(Gravity).spec[self].pull;
  world.velocity.x[self] = isSafe ? across / ticks : 0;
}

export function hasLanded(world: World, self: Entity): boolean {
  return world.get(Actor).ground[self] !== Ground.None;
}
