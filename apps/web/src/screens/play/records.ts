import { type Signal, signal } from "@preact/signals";
import { encodeReplay, type Recorder, type Replay, ReplayError } from "@tick-arcade/core";
import { padSeats } from "../../input/second-pad.ts";
import type { Player } from "../../player/player.ts";
import { CAMPAIGN, type Category } from "../../storage/category.ts";
import { newId } from "../../storage/new-id.ts";
import { findRare, reachLevel } from "../../storage/progress.ts";
import type { Mark, Result } from "../../storage/result.ts";
import { latestSaveOf, saveRun } from "../../storage/runs.ts";
import { type SavedRun, type Seats, standingOf } from "../../storage/saved-run.ts";
import { enterScore } from "../../storage/scores.ts";
import { toast } from "../../ui/notices.ts";
import { gameId } from "../catalog.ts";
import { rareTaken } from "../parts/rare-pickups.ts";

const OVERTAKEN = "Another tab has got further with this run, so its save is the one that is kept.";

/** A run that is being played: by whom, and with what help. */
export interface RunInPlay {
  recorder: Recorder;
  player: Player;
  name: Signal<string>;
  marks: Set<Mark>;
}

/** Gives undefined, and says why, for a run that has outgrown the limit of a replay. */
function replayUnlessTooLong(recorder: Recorder): Replay | undefined {
  try {
    return recorder.toReplay();
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    toast(`The run is no longer saved: ${error.message}.`, "warning");
    return undefined;
  }
}

/** What is kept of a run: its save, its score, the levels that it reaches and what it finds in them. */
export function createRecords(
  { recorder, player, name, marks }: RunInPlay,
  category: Category,
  continues?: Pick<SavedRun, "id"> & Partial<SavedRun>,
) {
  const { game } = recorder;
  const { session } = player;
  const id = continues?.id ?? newId();
  const isCampaign = category.way === CAMPAIGN.way;
  const rank = signal(0);

  const result = (): Result => ({
    id,
    game: gameId(game.definition),
    category,
    name: name.value,
    score: game.score,
    bestScore: session.isOver ? recorder.bestScore : undefined,
    seconds: Math.floor(game.tick / game.definition.ticksPerSecond),
    level: game.level,
    won: game.phase === "won",
    marks: [...marks],
    playedAt: Date.now(),
  });

  /** A pad can change hands at any press, so the pads are asked as the run is saved. */
  function seats(): Seats | undefined {
    const partner = player.partner.value;
    return partner && { partner, ...(partner === "gamepad" && { pads: padSeats() }) };
  }

  // A tab that lay paused must not, as it closes, put its old state in front of another tab's newer one.
  const state = () =>
    JSON.stringify([game.hash(), session.wasEnded, recorder.steps > 0 && [name.value, seats(), ...marks]]);
  let savedState = state();
  let lastSavedAt = continues?.playedAt;
  let isAtRisk = false;

  function save(): void {
    if (state() === savedState) return;
    savedState = state();
    const replay = replayUnlessTooLong(recorder);
    if (!replay) return;
    const titles = isCampaign ? undefined : game.run.titles?.slice();
    const standing = { ...standingOf(replay), ...(session.wasEnded && { open: false, empty: false }) };
    const saved = { ...result(), ...standing, replay: encodeReplay(replay), titles, seats: seats() };
    if (isCampaign) {
      reachLevel(saved.game, saved.level);
      // At a level's end the save already counts as on the next.
      findRare(saved.game, game.level, rareTaken(game));
    }
    const outcome = saveRun(saved, lastSavedAt);
    isAtRisk = outcome === "no-storage";
    if (outcome === "overtaken") toast(OVERTAKEN, "warning");
    else lastSavedAt = saved.playedAt;
  }

  return {
    result,
    save,
    /** From 1, or 0 for none, as of the last `enterScore`. */
    rank,
    /** Whether the browser would not store the last save. */
    isAtRisk: () => isAtRisk,

    enterScore(): void {
      rank.value = enterScore(result());
    },

    /** Saves for a player who means to come back, even if another tab has since deleted or ended the run. */
    saveToComeBack(): void {
      if (lastSavedAt !== undefined && !session.isOver && !latestSaveOf(result())?.open) savedState = "";
      save();
    },
  };
}

/** What is kept of a run. */
export type Records = ReturnType<typeof createRecords>;
