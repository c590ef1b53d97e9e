import { Player } from "../components/player.ts";
import type { System } from "../engine/blueprint.ts";
import type { Entity } from "../engine/component.ts";
import type { Power } from "../engine/counter.ts";
import type { World } from "../engine/world.ts";
import { emit } from "./announce.ts";
import { isDown } from "./players.ts";
import { holds, revoke } from "./powers.ts";
import { getPlayersUp, goDown } from "./rescue.ts";

/** The system that turns a death into a prompt, or into the end of the game; and gets downed players up. */
export const lives: System = (world) => {
  if (world.playerCount > 1 && !world.outcome) getPlayersUp(world);
  if (world.outcome !== "died") return;
  world.phase = world.lives > 0 ? "life-lost" : "game-over";
  if (world.lives === 0) emit(world, "game-over", world.player);
};

/** Whether one of the player's shields is up. */
export function isShielded(world: World): boolean {
  return holdsAny(world, world.get(Player).spec[world.player].shields);
}

/**
 * Hurts the player in hand: a shield ignores it, armour is lost to it, a player with a partner who is up
 * goes down, or else it costs a life. An `Effect`.
 */
export function hurt(world: World, by?: Entity): void {
  const player = world.player;
  if (world.outcome || isShielded(world) || isDown(world, player)) return;
  const cause = causeOf(world, by);
  const { armour } = world.get(Player).spec[player];
  if (armour && holdsAny(world, armour.powers)) {
    revoke(world, armour.powers);
    world.write(armour.grace, armour.ticks);
    emit(world, "hurt", player).cause = cause;
    return;
  }
  loseLife(world, cause);
}

/** Costs the player in hand a life, or puts her down, whatever shields and armour she has. */
export function loseLife(world: World, cause: string): void {
  const player = world.player;
  if (world.outcome || isDown(world, player)) return;
  if (goDown(world)) {
    emit(world, "down", player).cause = cause;
    return;
  }
  world.lives--;
  emit(world, "die", player).cause = cause;
  if (world.lives === 0 || !world.blueprint.playsThroughDeath) world.outcome = "died";
}

/** Gives a life, unless the player has the most already. Tells whether it did. */
export function gainLife(world: World): boolean {
  if (world.lives >= world.mostLives) return false;
  world.lives++;
  return true;
}

/** Given as a tile's effect, `hurt` is told of the player who touched it. */
function causeOf(world: World, by: Entity | undefined): string {
  const tile = world.blueprint.tiles.names[world.touchedTile];
  if (by === undefined || (by === world.player && tile)) return tile ?? "";
  return world.kindOf(by);
}

function holdsAny(world: World, powers: readonly Power[] | undefined): boolean {
  if (powers) for (const power of powers) if (holds(world, power)) return true;
  return false;
}
