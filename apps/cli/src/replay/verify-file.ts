import {
  type GameDefinition,
  type Mismatch,
  type Replay,
  ReplayError,
  type ReplayFault,
  type ReplayResult,
  replayLength,
  verifyReplay,
} from "@tick-arcade/core";
import { isReplayError, messageOf, showStack, UsageError } from "../common/errors.ts";
import { Hang } from "../common/heartbeat.ts";
import { figure } from "../common/text.ts";
import { loadGame } from "../loading/game.ts";
import { describeCrash } from "../loading/module.ts";
import { gameOfReplay, loadReplay } from "../loading/replay.ts";

/** What became of one replay file. Fields that could not be learnt are null. */
export interface ReplayRow {
  readonly file: string;
  readonly ok: boolean;
  readonly fault: ReplayFault | "unreadable" | "crashed" | null;
  readonly message: string | null;
  readonly game: string | null;
  readonly seed: number | null;
  readonly mods: readonly string[] | null;
  readonly players: number | null;
  readonly steps: number | null;
  /** How the run stood when it ended or first differed; null if it could not be played. */
  readonly result: ReplayResult | null;
  readonly mismatch: Mismatch | null;
}

const UNKNOWN = {
  game: null,
  seed: null,
  mods: null,
  players: null,
  steps: null,
  result: null,
  mismatch: null,
};

/** The row of a file whose game threw or hung. `game` is the path of its module, if it has one. */
export function crashedRow(file: string, error: unknown, game: string | undefined): ReplayRow {
  showStack(error);
  const message = error instanceof Hang ? error.message : `the game crashed: ${describeCrash(error, [game])}`;
  return { file, ok: false, fault: "crashed", message, ...UNKNOWN };
}

/** Reads a replay and plays it again. The module at `game` plays the replays that bear its name. */
export async function verifyFile({
  file,
  game,
}: {
  file: string;
  game: string | undefined;
}): Promise<ReplayRow> {
  const outside = game === undefined ? undefined : await loadGame(game);
  try {
    const { replay, edit } = read(file);
    const { ok, mismatch, result } = play(outside, replay, edit);
    const faults = [edit?.message, mismatch && describeMismatch(mismatch, replay, result)].filter(Boolean);
    return {
      file,
      ok: ok && !edit,
      fault: edit?.fault ?? (ok ? null : "diverged"),
      message: faults.join("; ") || null,
      game: replay.game,
      seed: replay.seed,
      mods: replay.mods ?? [],
      players: 1 + (replay.otherPlayers?.length ?? 0),
      steps: replayLength(replay),
      result,
      mismatch: mismatch ?? null,
    };
  } catch (error) {
    if (!isReplayError(error) && !(error instanceof UsageError)) return crashedRow(file, error, game);
    const fault = isReplayError(error) ? error.fault : "unreadable";
    return { file, ok: false, fault, message: messageOf(error), ...UNKNOWN };
  }
}

/** An edited file that is still well formed is played all the same, to find where it goes wrong. */
function read(file: string): { replay: Replay; edit?: ReplayError } {
  try {
    return { replay: loadReplay(file) };
  } catch (error) {
    if (isReplayError(error) && error.replay) return { replay: error.replay, edit: error };
    throw error;
  }
}

function play(outside: GameDefinition | undefined, replay: Replay, edit: ReplayError | undefined) {
  try {
    return verifyReplay(gameOfReplay(replay, outside), replay);
  } catch (error) {
    throw edit ? new ReplayError(edit.fault, `${edit.message}; ${messageOf(error)}`) : error;
  }
}

function describeMismatch(
  { checkpoint, step, lastGoodStep, expected, actual, falseResult }: Mismatch,
  replay: Replay,
  { phase, level, score }: ReplayResult,
): string {
  if (falseResult) return `its result is untrue: it claims ${expected}, but plays to ${actual}`;
  const agreed = lastGoodStep === undefined ? "" : `; step ${lastGoodStep} still agreed`;
  const which = `checkpoint ${checkpoint} of ${replay.checkpoints.length}, at step ${step}`;
  const standing =
    step === 0
      ? "the run does not even start alike, so a level, a rule or a mod has changed"
      : `there the run is ${phase} at level ${level} with ${figure(score)} points`;
  return `${which}, is the first that differs (recorded ${expected}, now ${actual}${agreed}); ${standing}`;
}
