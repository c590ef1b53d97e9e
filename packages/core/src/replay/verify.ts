import type { GameDefinition } from "../runtime/definition.ts";
import type { Game } from "../runtime/game.ts";
import { inputsAt } from "./input-log.ts";
import { inputsOf, replayLength } from "./packed-inputs.ts";
import type { Replay, ReplayResult } from "./replay.ts";
import { startRun } from "./start.ts";

/** The first checkpoint at which a replay's run is not what was recorded. */
export interface Mismatch {
  /** The checkpoint's number, from 1. */
  readonly checkpoint: number;
  readonly step: number;
  /** The step of the checkpoint before it, which still agreed; undefined at the first. */
  readonly lastGoodStep: number | undefined;
  readonly expected: string;
  readonly actual: string;
  /** Set if every hash agrees and `result` is untrue: `expected` and `actual` then give it in words. */
  readonly falseResult?: true;
}

/** What playing a replay again showed. */
export interface Verification {
  readonly ok: boolean;
  readonly mismatch: Mismatch | undefined;
  /** How the run stood when it ended or first differed. */
  readonly result: ReplayResult;
}

export function resultOf({ phase, level, score, tick }: Game): ReplayResult {
  return { phase, level, score, ticks: tick };
}

/** Compares `game` with each checkpoint, then with the result; `reach` must bring it to the given step. */
export function compareCheckpoints(game: Game, replay: Replay, reach: (step: number) => void): Verification {
  for (const [index, [step, expected]] of replay.checkpoints.entries()) {
    reach(step);
    const actual = game.hash();
    if (actual === expected) continue;
    const lastGoodStep = replay.checkpoints[index - 1]?.[0];
    const mismatch = { checkpoint: index + 1, step, lastGoodStep, expected, actual };
    return { ok: false, mismatch, result: resultOf(game) };
  }
  const step = replayLength(replay);
  reach(step);
  const result = resultOf(game);
  const [expected, actual] = [replay.result, result].map(inWords);
  if (actual === expected) return { ok: true, mismatch: undefined, result };
  const place = { checkpoint: replay.checkpoints.length, step, lastGoodStep: replay.checkpoints.at(-2)?.[0] };
  return { ok: false, mismatch: { ...place, expected, actual, falseResult: true }, result };
}

function inWords({ phase, level, score, ticks }: ReplayResult): string {
  return `${phase} at level ${level} with score ${score} after ${ticks} ticks`;
}

/** Plays a replay from a fresh start and compares every checkpoint, and its result. */
export function verifyReplay(definition: GameDefinition, replay: Replay): Verification {
  const game = startRun(definition, replay);
  const logs = inputsOf(replay);
  let position = 0;
  return compareCheckpoints(game, replay, (step) => {
    while (position < Math.min(step, logs[0].length)) game.step(inputsAt(logs, position++));
  });
}
