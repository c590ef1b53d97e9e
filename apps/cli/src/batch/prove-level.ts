import { prove } from "@tick-arcade/bots";
import { encodeReplay, type GameDefinition, type Problem } from "@tick-arcade/core";
import { loadGame } from "../loading/game.ts";
import type { AskedRuling } from "../loading/rules.ts";

/** A level to prove, as plain data for a thread. */
export interface LevelToProve {
  /** A name or a path, as on the command line. */
  readonly game: string;
  readonly text: string;
  readonly seed: number | undefined;
  readonly options: AskedRuling;
  readonly budgetSeconds: number | undefined;
  /** Whether it must be won from each checkpoint too. */
  readonly checkpoints?: boolean;
}

/** As much of a proof as a report needs. Places are those of the level's clean text. */
export type Finding =
  | { readonly verdict: "beatable"; readonly ticks: number; readonly replay: string }
  | {
      readonly verdict: "impossible" | "unknown";
      readonly reason: string;
      readonly problems: readonly Problem[];
      readonly dependsOnLuck: boolean;
    };

/** So much that only the clock ends a search. */
const ENDLESS_EFFORT = 1e6;

/** Proves one level, and tells how long that took. Runs on a worker thread. */
export async function proveLevel(job: LevelToProve): Promise<{ finding: Finding; seconds: number }> {
  const definition = await loadGame(job.game);
  const start = performance.now();
  return { finding: findOut(definition, job), seconds: (performance.now() - start) / 1000 };
}

/** The options that give a search so many seconds from now, or else its usual budget. */
export function budgetOf(seconds: number | undefined) {
  const start = performance.now();
  if (seconds === undefined) return {};
  return { effort: ENDLESS_EFFORT, shouldStop: () => performance.now() - start >= 1000 * seconds };
}

function findOut(definition: GameDefinition, job: LevelToProve): Finding {
  const { text, seed, options, budgetSeconds, checkpoints } = job;
  const budget = budgetOf(budgetSeconds);
  const proof = prove(definition, definition.parseLevel(text), { seed, checkpoints, ...options, ...budget });
  if (proof.verdict === "beatable") {
    return { verdict: proof.verdict, ticks: proof.replay.result.ticks, replay: encodeReplay(proof.replay) };
  }
  return {
    verdict: proof.verdict,
    reason: proof.reason,
    problems: "problems" in proof ? proof.problems : [],
    dependsOnLuck: "dependsOnLuck" in proof,
  };
}
