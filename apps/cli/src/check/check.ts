import { join } from "node:path";
import { createGame } from "@tick-arcade/core";
import { complain, Exit, messageOf } from "../common/errors.ts";
import { makeFolder, prepareOutput, writeOutput } from "../common/files.ts";
import { printJson, printLines } from "../common/output.ts";
import { type RunTask, withPool } from "../common/pool.ts";
import { showProgress } from "../common/progress.ts";
import { loadGame } from "../loading/game.ts";
import type { CheckOptions } from "./command.ts";
import { Discovery, type Subject } from "./discover.ts";
import { type Court, judge, rulesFor } from "./judge.ts";
import { junitReport } from "./junit.ts";
import { replayNames } from "./replay-names.ts";
import { describeRow, describeTotals } from "./report.ts";
import { passes, type Row } from "./row.ts";

/** Runs `arcade check`, and gives its exit code. */
export async function check(paths: readonly string[], options: CheckOptions): Promise<number> {
  const { game, seed, record, junit } = options;
  const { subjects, skipped } = new Discovery(paths, game === undefined ? undefined : await loadGame(game));
  const definitions = [...new Set(subjects.flatMap(({ definition }) => definition ?? []))];
  // All that can be refused is refused before the proofs, not after them.
  for (const definition of definitions)
    createGame(definition, { rules: rulesFor(definition, definitions, options.rule) });
  if (record !== undefined) makeFolder(record);
  if (junit !== undefined) prepareOutput(junit);
  for (const file of skipped) complain(`skipped ${file}, which looks like no level`);

  const names = replayNames(subjects.map(({ file }) => file));
  const courtOf = (run: RunTask): Court => ({
    campaign: options.campaign ?? false,
    replayPath: ({ file }) => (record === undefined ? undefined : join(record, names.get(file) ?? "")),
    prove(definition, text) {
      const rules = rulesFor(definition, definitions, options.rule);
      const claim = { game: game ?? definition.name, text, seed, rules, budgetSeconds: options.budget };
      return run("proveLevel", claim).catch((error: unknown) => ({
        verdict: "unknown",
        reason: messageOf(error),
        problems: [],
      }));
    },
  });
  const threads = Math.min(options.jobs, subjects.length);
  const rows = await withPool(threads, (run) => judgeAll(subjects, courtOf(run), options));

  if (options.json) printJson(rows);
  else printLines(["", describeTotals(rows)]);
  if (junit !== undefined) writeOutput(junit, junitReport(rows));
  return rows.every(passes) ? Exit.fine : Exit.failed;
}

/** Judges all at once, and tells each verdict as soon as those before it are told. */
async function judgeAll(subjects: readonly Subject[], court: Court, { json }: CheckOptions): Promise<Row[]> {
  const progress = showProgress(subjects.length, "files");
  const pending = subjects.map((subject) => judge(subject, court));
  // A failure is met in its turn below; until then it must not count as unhandled.
  for (const verdict of pending) verdict.catch(() => {});
  const rows: Row[] = [];
  try {
    for (const verdict of pending) {
      const row = await verdict;
      rows.push(row);
      if (!json) {
        progress.clear();
        printLines(describeRow(row));
      }
      progress.advance(1);
    }
  } finally {
    progress.clear();
  }
  return rows;
}
