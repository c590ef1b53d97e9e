import { Actor } from "../components/actor.ts";
import type { System } from "../engine/blueprint.ts";
import { builtInComponent, type Entity } from "../engine/component.ts";
import type { World } from "../engine/world.ts";
import { planOf } from "../systems/placements.ts";
import { isDown } from "../systems/players.ts";
import { lose } from "./actors.ts";

interface CompanionSpec {
  /** How far from the leader she is still in sight. */
  readonly sightAcross: number;
  readonly sightUp: number;
  /** How long she may be out of sight. */
  readonly patienceTicks: number;
  readonly floatSpeed: number;
}

/** One of two players who must keep together. `apart` is the ticks for which she has been out of sight. */
export const Companion = builtInComponent<CompanionSpec, "apart">("companion", ["apart"], {
  whole: ["sightAcross", "sightUp", "patienceTicks", "floatSpeed"],
});

/** From far off, a player who floats closes this share of the way in each tick. */
const HURRY = 1 / 16;

/**
 * The system that puts down a `Companion` who is left behind, and floats one who is adrift back to the other: after a
 * pit, a crush or being left. It goes after `lives`, which gets her up.
 */
export const keepTogether: System = (world) => {
  if (world.playerCount === 1 || world.outcome) return;
  const leader = leaderOf(world);
  if (isDown(world, leader)) return;
  for (const player of world.players) {
    if (player === leader) world.get(Companion).apart[player] = 0;
    if (world.get(Actor).adrift[player])
      float(world, player, world.players[player === world.players[0] ? 1 : 0]);
    else if (player !== leader) keepInSight(world, player, leader);
  }
};

/** The player whom a camera must keep in view: of those who are up, the nearest to a goal; on a tie, the first. */
export function leaderOf(world: World): Entity {
  let leader = world.players[0];
  for (const player of world.players) {
    if (player === leader || isDown(world, player)) continue;
    if (isDown(world, leader) || wayToGoal(world, player) < wayToGoal(world, leader)) leader = player;
  }
  return leader;
}

function wayToGoal(world: World, player: Entity): number {
  const { x, y } = world.position;
  const { cellSize } = world.tiles;
  let least = Number.POSITIVE_INFINITY;
  for (const { column, row } of planOf(world).goals) {
    least = Math.min(least, Math.abs(column * cellSize - x[player]) + Math.abs(row * cellSize - y[player]));
  }
  return least;
}

function keepInSight(world: World, player: Entity, leader: Entity): void {
  const { x, y } = world.position;
  const { apart, spec } = world.get(Companion);
  const { sightAcross, sightUp, patienceTicks } = spec[player];
  const isInSight =
    Math.abs(x[player] - x[leader]) <= sightAcross && Math.abs(y[player] - y[leader]) <= sightUp;
  apart[player] = isInSight ? 0 : apart[player] + 1;
  if (apart[player] < patienceTicks) return;
  apart[player] = 0;
  lose(world, player, "left-behind");
}

/** She passes through walls, so she gets up exactly where her partner is, which is sure to be clear. */
function float(world: World, player: Entity, partner: Entity): void {
  const { x, y } = world.position;
  const { x: across, y: up } = world.velocity;
  const isUp = !isDown(world, player);
  const { floatSpeed } = world.get(Companion).spec[player];
  const toward = (way: number) => {
    const most = isUp ? Math.abs(way) : Math.max(floatSpeed, Math.abs(way) * HURRY);
    return Math.min(Math.max(way, -most), most) | 0;
  };
  x[player] += toward(x[partner] - x[player]);
  y[player] += toward(y[partner] - y[player]);
  across[player] = isUp ? across[partner] : 0;
  up[player] = isUp ? up[partner] : 0;
  if (isUp) world.get(Actor).adrift[player] = 0;
}
