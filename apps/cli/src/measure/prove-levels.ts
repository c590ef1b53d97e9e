import { findLuck } from "@tick-arcade/bots";
import type { GameDefinition } from "@tick-arcade/core";
import { budgetOf, type LevelToProve, type proveLevel } from "../batch/prove-level.ts";
import { withPool } from "../common/pool.ts";
import { showProgress } from "../common/progress.ts";
import type { MeasuredLevel } from "./measurement.ts";

type Proof = Pick<MeasuredLevel, "proof" | "reason" | "dependsOnLuck">;
interface Tried {
  readonly text: string;
  /** The seed of a try that won, if any did. */
  readonly wonFrom: number | undefined;
}
type Job = Omit<LevelToProve, "text">;

/** A win, by a try or else by the prover, shows a level to be beatable, unless it depends on luck. */
export async function proveLevels(
  definition: GameDefinition,
  levels: readonly Tried[],
  job: Job,
  jobs: number,
): Promise<Proof[]> {
  const { format } = definition;
  // A proof counts the lines of the clean text, and a measurement counts rows.
  const inRows = (reason: string) =>
    format ? reason.replace(/\bline (\d+)/g, (_, line) => `row ${line - format.headerLines}`) : reason;
  const doubts = await proveUnwon(levels, job, jobs);
  return levels.map((level): Proof => {
    // The prover has looked for luck in the levels that it was asked about.
    const doubt = level.wonFrom === undefined ? doubts.get(level) : doubtOfLuck(definition, level, job);
    return doubt
      ? { proof: doubt.verdict, reason: inRows(doubt.reason), dependsOnLuck: doubt.dependsOnLuck }
      : { proof: "beatable", reason: null, dependsOnLuck: false };
  });
}

interface Doubt {
  readonly verdict: "impossible" | "unknown";
  readonly reason: string;
  readonly dependsOnLuck: boolean;
}

function doubtOfLuck(definition: GameDefinition, { text, wonFrom }: Tried, job: Job): Doubt | undefined {
  const options = { seed: wonFrom, ...job.options, ...budgetOf(job.budgetSeconds) };
  const reason = findLuck(definition, definition.parseLevel(text), options);
  return reason === undefined ? undefined : { verdict: "unknown", reason, dependsOnLuck: true };
}

/** Asks the prover about the levels that no try won, and gives those that it does not win either. */
async function proveUnwon(levels: readonly Tried[], job: Job, jobs: number): Promise<Map<Tried, Doubt>> {
  const doubts = new Map<Tried, Doubt>();
  const unwon = levels.filter(({ wonFrom }) => wonFrom === undefined);
  if (unwon.length === 0) return doubts;
  const progress = showProgress(unwon.length, "proofs");
  await withPool(Math.min(jobs, unwon.length), (run) =>
    Promise.all(
      unwon.map(async (level) => {
        const { finding } = await run<typeof proveLevel>("proveLevel", { ...job, text: level.text });
        if (finding.verdict !== "beatable") doubts.set(level, finding);
        progress.advance(1);
      }),
    ),
  ).finally(progress.clear);
  return doubts;
}
