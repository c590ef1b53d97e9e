import { isDeepStrictEqual } from "node:util";
import type { Game, Playback, Replay } from "@tick-arcade/core";
import { showProgress } from "../common/progress.ts";
import { type Difference, differencesOf, namePlayers, nameState, sightOf } from "./differences.ts";

/** A step after which two games differ. */
export interface Parting {
  readonly step: number;
  readonly differences: readonly Difference[];
}

/** What playing in step found. */
export interface Partings {
  /** The first that a player could see. */
  shown?: Parting;
  /** The first before that, in state that only systems read, such as when a walker next looks ahead. */
  unseen?: Parting;
  /** The step at which the recorded side no longer met its checkpoint. Play ends there. */
  astrayAt?: number;
  /** How many levels the inputs win on each side. */
  levelsWon: { before: number; after: number };
}

/**
 * Gives `after` every input of a playback. Edited levels differ from their first step, so if `isEdited`, only a
 * difference to the players counts.
 */
export function playInStep(
  { checkpoints }: Replay,
  playback: Playback,
  after: Game,
  isEdited: boolean,
): Partings {
  const before = playback.game;
  const found: Partings = { levelsWon: { before: 0, after: 0 } };
  const progress = showProgress(playback.length, "steps");

  function look(step: number): void {
    if (isEdited) {
      const differences = differencesOf(namePlayers(before), namePlayers(after));
      if (differences.length > 0) found.shown = { step, differences };
    } else if (before.hash() !== after.hash()) {
      const parting = (part: "shown" | "hidden") => ({
        step,
        differences: differencesOf(nameState(before), nameState(after), [part]),
      });
      if (looksAlike(before, after)) found.unseen ??= parting("hidden");
      else found.shown = parting("shown");
    }
  }

  try {
    for (let next = 0; ; progress.advance(1)) {
      const { position } = playback;
      if (checkpoints[next]?.[0] === position && checkpoints[next++][1] !== before.hash())
        return { ...found, astrayAt: position };
      if (!found.shown) look(position);
      const inputs = playback.peekAll();
      if (!inputs) return found;
      const [was, is] = [before.phase, after.phase];
      playback.step();
      after.step(inputs.length === 1 ? inputs[0] : inputs);
      if (isWin(before.phase) && !isWin(was)) found.levelsWon.before++;
      if (isWin(after.phase) && !isWin(is)) found.levelsWon.after++;
    }
  } finally {
    progress.clear();
  }
}

function isWin(phase: Game["phase"]): boolean {
  return phase === "level-complete" || phase === "won";
}

function looksAlike(a: Game, b: Game): boolean {
  const sceneOf = (game: Game) => {
    const { rows, columns } = game.tiles;
    const { names } = game.definition.tiles;
    const tiles = Array.from(
      { length: rows * columns },
      (_, cell) => names[game.tiles.codeAt(cell % columns, Math.floor(cell / columns))],
    );
    return [game.entities().map((view) => [view.id, sightOf(view)]), tiles];
  };
  // A mod may add to the status, which is no difference in play.
  const [was, is]: object[] = [a.status, b.status];
  const isSameStatus = Object.entries(was).every(
    ([name, value]) => !(name in is) || isDeepStrictEqual(value, Reflect.get(is, name)),
  );
  return isSameStatus && isDeepStrictEqual(sceneOf(a), sceneOf(b));
}
