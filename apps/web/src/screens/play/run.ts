import { createPlayback, encodeReplay, isFinal, type Recorder, ReplayError } from "@tick-arcade/core";
import { padSeats } from "../../input/second-pad.ts";
import { CAMPAIGN, type Category } from "../../storage/category.ts";
import { newId } from "../../storage/new-id.ts";
import { reachLevel } from "../../storage/progress.ts";
import type { Mark, Result } from "../../storage/result.ts";
import { latestSaveOf, saveRun } from "../../storage/runs.ts";
import { type SavedRun, type Seats, standingOf } from "../../storage/saved-run.ts";
import { enterScore } from "../../storage/scores.ts";
import { settings } from "../../storage/settings.ts";
import { toast } from "../../ui/notices.ts";
import { gameId } from "../catalog.ts";

const OVERTAKEN = "Another tab has got further with this run, so its save is the one that is kept.";

/** The most that the score ever was, leaving out what was rewound. */
function findBestScore(recorder: Recorder): number {
  const playback = createPlayback(recorder.game.definition, recorder.toReplay());
  let best = 0;
  while (playback.step()) best = Math.max(best, playback.game.score);
  return best;
}

/** Gives undefined, and says why, for a run that has outgrown the limit of a replay. */
function unlessTooLong<T>(useReplay: () => T): T | undefined {
  try {
    return useReplay();
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    toast(`The run is no longer saved: ${error.message}.`, "warning");
    return undefined;
  }
}

/** A recorded game, with what is kept of it: its save, its score and the levels it reaches. */
export function createRun(recorder: Recorder, category: Category, continues?: SavedRun) {
  const { game } = recorder;
  const id = continues?.id ?? newId();
  let lastSavedAt = continues?.playedAt;
  let peak: { hash: string; score: number | undefined } | undefined;

  function bestScore(): number | undefined {
    const hash = game.hash();
    if (peak?.hash !== hash) peak = { hash, score: unlessTooLong(() => findBestScore(recorder)) };
    return peak.score;
  }

  const result = (): Result => ({
    id,
    game: gameId(game.definition),
    category,
    name: run.name,
    score: game.score,
    bestScore: run.isOver() ? bestScore() : undefined,
    seconds: Math.floor(game.tick / game.definition.ticksPerSecond),
    level: game.level,
    won: game.phase === "won",
    marks: [...run.marks],
    playedAt: Date.now(),
  });

  /** A pad can change hands at any press, so the pads are asked as the run is saved. */
  const seats = (): Seats | undefined =>
    run.seats?.partner === "gamepad" ? { ...run.seats, pads: padSeats() } : run.seats;

  const run = {
    recorder,
    category,
    /** Whether the levels are the game's own campaign, of which the game's story holds. */
    official: category.way === CAMPAIGN.way,
    name: continues?.name ?? settings.read().name,
    marks: new Set<Mark>(continues?.marks),
    /** Who plays, in a run for two. */
    seats: continues?.seats,
    /** Whether the player chose End run, of which the game itself knows nothing. */
    wasEnded: false,
    isOver: (): boolean => run.wasEnded || isFinal(game.phase),
    /** Whether the browser would not store its last save. */
    isAtRisk: false,
    result,

    save(): void {
      if (state() === savedState) return;
      savedState = state();
      const replay = unlessTooLong(() => recorder.toReplay());
      if (!replay) return;
      const titles = run.official ? undefined : game.options.levels.map(({ title }) => title ?? "");
      const standing = { ...standingOf(replay), ...(run.wasEnded && { open: false, empty: false }) };
      const saved = { ...result(), ...standing, replay: encodeReplay(replay), titles, seats: seats() };
      if (category.way === CAMPAIGN.way) reachLevel(saved.game, saved.level);
      const outcome = saveRun(saved, lastSavedAt);
      run.isAtRisk = outcome === "no-storage";
      if (outcome === "overtaken") toast(OVERTAKEN, "warning");
      else lastSavedAt = saved.playedAt;
    },

    /** Saves for a player who means to come back, even if another tab has since deleted or ended the run. */
    keep(): void {
      if (lastSavedAt !== undefined && !run.isOver() && !latestSaveOf(result())?.open) savedState = "";
      run.save();
    },

    /** Enters the run in the high scores. Returns its rank from 1, or 0 for none. */
    rank: (): number => enterScore(result()),
  };
  // A tab that lay paused must not, as it closes, put its old state in front of another tab's newer one.
  const state = (): string =>
    JSON.stringify([game.hash(), run.wasEnded, recorder.steps > 0 && [run.name, seats(), ...run.marks]]);
  let savedState = state();
  return run;
}

/** A game in progress. */
export type Run = ReturnType<typeof createRun>;
