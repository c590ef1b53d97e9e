import { Actor, Leaper } from "../components/actor.ts";
import type { Effect } from "../components/contact.ts";
import { builtInComponent, type Entity } from "../engine/component.ts";
import type { World } from "../engine/world.ts";
import { emit } from "../systems/announce.ts";
import { hasComponent } from "../systems/components.ts";
import { hurt } from "../systems/lives.ts";
import { despawn } from "../systems/spawn.ts";
import { launch } from "./leap.ts";

interface HealthSpec {
  /** How many hits end it. */
  readonly hits: number;
  /** For how long after a hit it neither takes another nor hurts. */
  readonly recoveryTicks?: number;
  /** The score for ending it. */
  readonly points?: number;
  readonly onDefeat?: Effect;
}

/** Hit points. It has `taken` so many hits, and recovers from the last until the tick `safeUntil`. */
export const Health = builtInComponent<HealthSpec, "taken" | "safeUntil">("health", ["taken", "safeUntil"], {
  whole: ["hits"],
  others: ["recoveryTicks", "points", "onDefeat"],
});

const FRAIL: HealthSpec = { hits: 1 };

/** Whether an entity is still getting over a hit. */
export function isRecovering(world: World, entity: Entity): boolean {
  return world.tick < world.get(Health).safeUntil[entity];
}

/** Hits an entity, with the event "hit"; or ends it, with "defeat". One hit ends any that has no `Health`. */
export function damage(world: World, entity: Entity, by: Entity): void {
  if (isRecovering(world, entity) || !world.isAlive(entity)) return;
  const { taken, safeUntil, spec } = world.get(Health);
  const {
    hits,
    recoveryTicks = 0,
    points,
    onDefeat,
  } = hasComponent(world, entity, Health) ? spec[entity] : FRAIL;
  if (hits > 1 && ++taken[entity] < hits) {
    safeUntil[entity] = world.tick + 1 + recoveryTicks;
    emit(world, "hit", entity);
    return;
  }
  emit(world, "defeat", entity, points);
  onDefeat?.(world, entity, by);
  despawn(world, entity);
}

/** Whether an actor came down on the upper half of another entity in this tick. */
export function isStomping(world: World, entity: Entity, victim: Entity): boolean {
  const { y } = world.position;
  const from = world.get(Actor).fromY[entity];
  const rise = world.velocity.y[victim];
  return y[entity] - from < rise && from >= y[victim] - rise + (world.body.spec[victim].height >> 1);
}

/** The effect of an enemy that takes a hit from a player who lands on it, and bounces her. Any other touch hurts. */
export const stompOrHurt: Effect = (world, enemy, player) => {
  if (isStomping(world, player, enemy)) {
    launch(world, player, world.get(Leaper).spec[player].bounceHeight, true);
    emit(world, "stomp", player);
    damage(world, enemy, player);
  } else if (!isRecovering(world, enemy)) hurt(world, enemy);
};
