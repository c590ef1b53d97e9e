import type { GameDefinition } from "@tick-arcade/core";
import type { LevelToProve, proveLevel } from "../batch/prove-level.ts";
import { withPool } from "../common/pool.ts";
import { showProgress } from "../common/progress.ts";
import type { MeasuredLevel } from "./measurement.ts";

type Proof = Pick<MeasuredLevel, "proof" | "reason">;

/** A won try shows a level to be beatable. Of any other level the prover is asked. */
export async function proveUnwon(
  { format }: GameDefinition,
  levels: readonly Pick<MeasuredLevel, "text" | "tries">[],
  job: Omit<LevelToProve, "text">,
  jobs: number,
): Promise<Proof[]> {
  const proofs = levels.map((): Proof => ({ proof: "beatable", reason: null }));
  const unwon = [...levels.entries()].filter(
    ([, { tries }]) => !tries.some(([outcome]) => outcome === "won"),
  );
  if (unwon.length === 0) return proofs;
  // A proof counts the lines of the clean text, and a measurement counts rows.
  const inRows = (reason: string) =>
    format ? reason.replace(/\bline (\d+)/g, (_, line) => `row ${line - format.headerLines}`) : reason;
  const progress = showProgress(unwon.length, "proofs");
  await withPool(Math.min(jobs, unwon.length), (run) =>
    Promise.all(
      unwon.map(async ([index, { text }]) => {
        const { finding } = await run<typeof proveLevel>("proveLevel", { ...job, text });
        if (finding.verdict !== "beatable")
          proofs[index] = { proof: finding.verdict, reason: inRows(finding.reason) };
        progress.advance(1);
      }),
    ),
  ).finally(progress.clear);
  return proofs;
}
