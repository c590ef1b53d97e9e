import { Player, type Rescue } from "../components/player.ts";
import type { Entity } from "../engine/component.ts";
import type { Power } from "../engine/counter.ts";
import { numberRule, type ReadRule, type Unit } from "../engine/rule.ts";
import type { World } from "../engine/world.ts";
import { emit } from "./announce.ts";
import { touches } from "./collision.ts";
import { forEachPlayer, isDown } from "./players.ts";
import { revoke } from "./powers.ts";

/** The rules of going down and getting up, for a game's table. */
export function rescueRules(seconds: Unit) {
  return {
    downSeconds: numberRule(10, seconds, [1, 600], "How long a downed player waits to get up unaided"),
    rescueDelaySeconds: numberRule(0.5, seconds, [0, 60], "How soon a partner can get a downed player up"),
    rescueGraceSeconds: numberRule(2, seconds, [0, 60], "How long a player who got up cannot be hurt"),
  };
}

/** A player's `rescue`, by those rules. */
export function rescueBy(rules: ReturnType<typeof rescueRules>, rule: ReadRule, grace: Power): Rescue {
  return {
    delay: rule(rules.rescueDelaySeconds),
    wait: rule(rules.downSeconds),
    grace,
    graceTicks: rule(rules.rescueGraceSeconds),
  };
}

/** Puts the player in hand down, if the game has that. Tells whether a partner is still up. */
export function goDown(world: World): boolean {
  const { downAt, spec } = world.get(Player);
  const { player } = world;
  if (world.playerCount === 1 || !spec[player].rescue) return false;
  downAt[player] = world.tick;
  revoke(world);
  world.press(0, undefined);
  return world.players.some((other) => !isDown(world, other));
}

/** Gets up each downed player who has waited long enough, or whom a partner touches. */
export function getPlayersUp(world: World): void {
  forEachPlayer(world, getUp);
}

/** The ticks until a downed player gets up unaided. */
export function ticksDown(world: World, player: Entity): number {
  const { downAt, spec } = world.get(Player);
  return downAt[player] + (spec[player].rescue?.wait ?? 0) - world.tick;
}

function getUp(world: World): void {
  const { downAt, spec } = world.get(Player);
  const { player } = world;
  const { rescue } = spec[player];
  if (!rescue || downAt[player] === 0) return;
  const helper = world.tick - downAt[player] >= rescue.delay ? partnerTouching(world, player) : undefined;
  if (helper === undefined && ticksDown(world, player) > 0) return;
  downAt[player] = 0;
  world.write(rescue.grace, rescue.graceTicks);
  if (helper !== undefined && rescue.shares) takePowersFrom(world, helper, rescue.shares);
  emit(world, "up", player).cause = helper === undefined ? "" : world.kindOf(player);
}

function partnerTouching(world: World, player: Entity): Entity | undefined {
  for (const other of world.players) if (!isDown(world, other) && touches(world, player, other)) return other;
  return undefined;
}

/** Gives the player in hand as much of some powers as another has, who keeps them. */
function takePowersFrom(world: World, giver: Entity, powers: readonly Power[]): void {
  const { player } = world;
  for (const power of powers) {
    world.actAs(giver);
    const ticks = world.read(power);
    world.actAs(player);
    world.write(power, ticks);
  }
}
