import { Player } from "../components/player.ts";
import type { System } from "../engine/blueprint.ts";
import { Word } from "../engine/layout.ts";
import type { Outcome } from "../engine/phase.ts";
import type { World } from "../engine/world.ts";
import { emit } from "./announce.ts";
import { forEachPlayer } from "./players.ts";
import { revoke } from "./powers.ts";

/** The system that acts on a cleared level, a won game, a time-out or a retry. It ends the tick. */
export const levelFlow: System = (world) => {
  const { outcome } = world;
  if (outcome === undefined || outcome === "died") return;
  const player = world.player;
  if (outcome === "retry") {
    emit(world, "retry", player);
    retryLevel(world);
  } else if (outcome === "time-up") {
    emit(world, "time-up", player);
    world.phase = "time-up";
  } else if (outcome === "cleared" && world.level < world.levels.length) {
    emit(world, "finished-level", player);
    world.phase = "level-complete";
  } else {
    if (outcome === "cleared") emit(world, "finished-level", player);
    emit(world, "won", player);
    world.phase = "won";
  }
};

/** Declares how this tick ends play, unless something already has. */
export function conclude(world: World, outcome: Outcome): void {
  world.outcome ??= outcome;
}

/** Holds everything still for some ticks after this one: a pause on a hit, say. */
export function freeze(world: World, ticks: number): void {
  world.state.words[Word.frozen] = ticks;
}

/** Starts a level, and notes the lives and score that a retry goes back to. */
export function enterLevel(world: World, level: number): void {
  world.level = level;
  world.state.words[Word.livesAtStart] = world.lives;
  world.state.words[Word.scoreAtStart] = world.score;
  rebuildLevel(world);
}

/** Goes on from the prompt that the world is waiting at. */
export function answerPrompt(world: World): void {
  if (world.phase === "level-complete") enterLevel(world, world.level + 1);
  else if (world.phase === "time-up") retryLevel(world);
  else if (world.blueprint.afterDeath) {
    forEachPlayer(world, revoke);
    for (const player of world.players) world.get(Player).downAt[player] = 0;
    world.blueprint.afterDeath(world);
    beginPlay(world);
  } else rebuildLevel(world);
}

/** The level comes back whole, so what was won in it goes back too: nothing can be farmed. */
function retryLevel(world: World): void {
  world.lives = Math.min(world.lives, world.state.words[Word.livesAtStart]);
  world.score = world.state.words[Word.scoreAtStart];
  rebuildLevel(world);
}

function rebuildLevel(world: World): void {
  world.pool.clear();
  forEachPlayer(world, revoke);
  world.blueprint.buildLevel(world, world.levelData);
  beginPlay(world);
}

function beginPlay(world: World): void {
  if (world.pool.stale) world.pool.sweep();
  if (world.players.length < world.playerCount) {
    throw new Error("buildLevel must spawn an entity with the Player component for each player");
  }
  world.phase = "playing";
  freeze(world, 0);
  emit(world, "level-start", world.player);
}
