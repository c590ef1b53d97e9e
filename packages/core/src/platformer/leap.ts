import { Actor, Ground, Leaper } from "../components/actor.ts";
import { Gravity } from "../components/gravity.ts";
import { Player } from "../components/player.ts";
import type { Entity } from "../engine/component.ts";
import { Button } from "../engine/input.ts";
import type { Describe } from "../engine/prefab.ts";
import { prepared } from "../engine/prepared.ts";
import type { World } from "../engine/world.ts";
import { emit } from "../systems/announce.ts";
import { entityOf } from "../systems/handles.ts";
import { eachPlayer } from "../systems/players.ts";

/**
 * The system that turns Jump into each `Leaper` player's jumps, and Down into drops through ledges. It goes after
 * gravity, which it strengthens or weakens.
 */
export const leap = eachPlayer(
  prepared("leap", (world) => {
    const { x: across, y: up } = world.velocity;
    const { ground, dropping } = world.get(Actor);
    const { coyote, buffer, jumping, spec } = world.get(Leaper);
    const { spec: gravities } = world.get(Gravity);

    function jump(player: Entity): void {
      const lift = ground[player] > 0 ? entityOf(world, ground[player]) : undefined;
      buffer[player] = 0;
      launch(world, player, spec[player].height, true);
      emit(world, "jump", player);
      if (lift === undefined) return;
      across[player] += across[lift];
      up[player] += Math.max(up[lift], 0);
    }

    function gravityPercent(player: Entity): number {
      const { releasePercent, hangPercent, fallPercent, hangSpeed } = spec[player];
      const isHeld = (world.held & Button.Jump) !== 0;
      if (jumping[player] && isHeld && Math.abs(up[player]) < hangSpeed) return hangPercent;
      if (up[player] < 0) return fallPercent;
      return jumping[player] && !isHeld ? releasePercent : 100;
    }

    function bendFlight(player: Entity): void {
      const { pull, maxFall } = gravities[player];
      const extra = ((pull * gravityPercent(player)) / 100 - pull) | 0;
      if (up[player] > 0 - maxFall) up[player] = Math.max(up[player] - extra, 0 - maxFall);
    }

    return () => {
      const { player } = world;
      const isStanding = ground[player] !== Ground.None;
      dropping[player] = world.held & Button.Down ? 1 : 0;
      // This sees a landing or an edge a tick after the move that made it, which the counts allow for.
      if (world.pressed & Button.Jump) buffer[player] = spec[player].bufferTicks + 2;
      if (isStanding) coyote[player] = spec[player].coyoteTicks + 1;
      if (buffer[player] > 0 && coyote[player] > 0) jump(player);
      else if (isStanding) jumping[player] = 0;
      else bendFlight(player);
      if (buffer[player] > 0) buffer[player]--;
      if (coyote[player] > 0) coyote[player]--;
    };
  }),
);

/** Throws an actor up to a height, under its own gravity. If it is `controlled`, letting Jump go cuts that short. */
export function launch(world: World, entity: Entity, height: number, controlled = false): void {
  const { pull } = world.get(Gravity).spec[entity];
  const { coyote, jumping } = world.get(Leaper);
  world.velocity.y[entity] = Math.sqrt(2 * pull * height);
  world.get(Actor).ground[entity] = Ground.None;
  if (!world.players.includes(entity)) return;
  coyote[entity] = 0;
  jumping[entity] = controlled ? 1 : 0;
}

/** Describes an actor as "idle", "walk", "skid", "jump" or "fall"; and a player who has lost a life as "dead". */
export const describeActor: Describe = (world, entity, view) => {
  if (view.player >= 0 && world.get(Player).downAt[entity] !== 0) view.state = "dead";
  else if (world.get(Actor).ground[entity] === Ground.None) view.state = view.vy > 0 ? "jump" : "fall";
  else if (view.vx !== 0) view.state = view.vx * view.facing < 0 ? "skid" : "walk";
};
