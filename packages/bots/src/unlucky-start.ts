import type { Game } from "@tick-arcade/core";
import type { Budget } from "./budget.ts";
import { freshCopy, happened } from "./games.ts";
import type { Prover } from "./specialist.ts";

/** The seeds from 1 to this are looked at. One enemy's two ways both come up in all but one case in 30,000. */
const SEEDS = 16;
/** A player who may stand still for this long has had time to get away. */
const START_SECONDS = 6;
/** Enough to try all that a trapped player can do. A search that needs more is not of a trap. */
const TRAP_TICKS = 20_000;

/**
 * The seed sets which way the enemies start, so a level that is won from one may trap the player in another. This
 * looks for a win from the seed that hurts a standing player soonest, and gives the reason if there is no way out.
 */
export function unluckyStart(game: Game, prover: Prover, budget: Budget): string | undefined {
  const trial = freshCopy(game);
  let worst = { seed: game.options.seed, ticks: ticksUnhurt(trial) };
  for (let seed = 1; seed <= SEEDS; seed++) {
    trial.restart(seed);
    const ticks = ticksUnhurt(trial);
    if (ticks < worst.ticks) worst = { seed, ticks };
  }
  if (worst.seed === game.options.seed) return undefined;
  trial.restart(worst.seed);
  const part = budget.part(TRAP_TICKS);
  if (prover.search(trial, part) || part.isSpent) return undefined;
  return `a win depends on luck: there is one from seed ${game.options.seed}, but as the enemies start from seed ${worst.seed}, every route that was tried loses a life`;
}

function ticksUnhurt(game: Game): number {
  const most = START_SECONDS * game.definition.ticksPerSecond;
  while (game.phase === "playing" && game.tick < most) {
    game.step({ buttons: 0 });
    if (happened(game, "die")) return game.tick;
  }
  return most;
}
