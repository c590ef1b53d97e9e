import type { Effect } from "../components/contact.ts";
import { Sleeper } from "../components/placed.ts";
import { Player } from "../components/player.ts";
import type { System } from "../engine/blueprint.ts";
import { Word } from "../engine/layout.ts";
import { type Describe, type Prefab, partOf } from "../engine/prefab.ts";
import { prepared } from "../engine/prepared.ts";
import type { Amount } from "../engine/rule.ts";
import type { World } from "../engine/world.ts";
import { emit } from "../systems/announce.ts";
import { freeze } from "../systems/level-flow.ts";
import { Mark, planOf, populate } from "../systems/placements.ts";
import { forEachPlayer } from "../systems/players.ts";
import { revoke } from "../systems/powers.ts";
import { sleepers } from "./waking.ts";

/** The effect of a checkpoint, which is a `Sleeper`: play goes on from its cell after a lost life. */
export const reachCheckpoint: Effect = (world, checkpoint) => {
  const { words } = world.state;
  const placement = world.get(Sleeper).placement[checkpoint];
  if (!placement)
    throw new Error(`the checkpoint "${world.kindOf(checkpoint)}" must be a Sleeper that a level places`);
  if (words[Word.checkpoint] === placement) return;
  words[Word.checkpoint] = placement;
  emit(world, "checkpoint", checkpoint);
};

/** Describes the checkpoint that play would go on from as "reached". */
export const describeCheckpoint: Describe = (world, checkpoint, view) => {
  if (world.get(Sleeper).placement[checkpoint] === world.state.words[Word.checkpoint]) view.state = "reached";
};

/** The system that turns a lost life, unless it is the last, into a pause with no prompt. It goes before `lives`. */
export function deathPause(ticks: Amount): System {
  return function deathPause(world) {
    if (world.outcome !== "died") return;
    for (const player of world.players) world.get(Player).downAt[player] = world.tick;
    if (world.lives === 0) return;
    world.outcome = undefined;
    freeze(world, world.amount(ticks));
  };
}

/** The system that goes on from the last checkpoint after that pause. It comes first in the tick. */
export const respawn = prepared("respawn", (world) => {
  const { downAt } = world.get(Player);
  const { players } = world;
  return () => {
    for (let seat = 0; seat < players.length; seat++) if (downAt[players[seat]] === 0) return;
    returnToCheckpoint(world);
  };
});

/** Builds the level again around the last checkpoint, or the start. Pickups that were taken stay taken. */
export function returnToCheckpoint(world: World): void {
  const { tiles, marks } = world;
  const plan = planOf(world);
  for (const cell of plan.changing)
    if (tiles.cells[cell] !== plan.codes[cell]) tiles.set(cell, plan.codes[cell]);
  for (const entity of world.query(sleepers)) {
    const placement = world.get(Sleeper).placement[entity];
    if (placement > 0 && world.isAlive(entity)) marks.set(placement - 1, Mark.Asleep);
  }
  for (let at = marks.cells.indexOf(Mark.Woken); at >= 0; at = marks.cells.indexOf(Mark.Woken, at + 1)) {
    if (comesBack(plan.placements[at].prefab)) marks.set(at, Mark.Asleep);
  }
  world.pool.clear();
  forEachPlayer(world, revoke);
  populate(world, plan);
  world.blueprint.afterDeath?.(world);
  emit(world, "respawn", world.player);
}

function comesBack(prefab: Prefab): boolean {
  const sleeper = partOf(prefab, Sleeper)?.spec as { returns?: boolean } | undefined;
  return sleeper?.returns ?? !prefab.tags.includes("pickup");
}
