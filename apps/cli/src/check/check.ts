import { join } from "node:path";
import { createGame, type GameDefinition } from "@tick-arcade/core";
import { complain, Exit, showStack } from "../common/errors.ts";
import { makeFolder } from "../common/files.ts";
import { JUNIT, junitReport } from "../common/junit.ts";
import { printJson, printLines } from "../common/output.ts";
import { prepareOutput, writeOutput } from "../common/output-file.ts";
import { showProgress } from "../common/progress.ts";
import { loadGame } from "../loading/game.ts";
import { describeCrash, isModulePath } from "../loading/module.ts";
import { REPLAY } from "../loading/replay.ts";
import { type AskedRuling, isChanged, type RuleOptions, readRuling } from "../loading/rules.ts";
import { Discovery, type Subject } from "./discover.ts";
import { type JudgeContext, judge } from "./judge.ts";
import { testCaseOf } from "./junit.ts";
import { type Prove, withProofThreads } from "./proof-threads.ts";
import { replayNames } from "./replay-names.ts";
import { describeRow, describeTotals } from "./report.ts";
import { passes, type Row } from "./row.ts";

const STACK_HINT = "ARCADE_DEBUG=1 shows the stack";

/** The options of `arcade check`, parsed. */
export interface CheckOptions extends RuleOptions {
  readonly game?: string;
  readonly seed?: number;
  readonly budget?: number;
  readonly campaign?: boolean;
  readonly loose?: boolean;
  readonly jobs: number;
  readonly record?: string;
  readonly junit?: string;
  readonly json?: boolean;
}

/** Runs `arcade check`, and gives its exit code. */
export async function check(paths: readonly string[], options: CheckOptions): Promise<number> {
  const { game, seed, record, junit } = options;
  if (junit !== undefined) prepareOutput(junit, JUNIT);
  const given = game === undefined ? undefined : await loadGame(game);
  const { subjects, notes } = new Discovery(paths, given, options);
  // All that can be refused is refused before the proofs, not after them.
  const rulingFor = rulingsOf(subjects, options);
  const replays = new Map<string, string>();
  if (record !== undefined) {
    makeFolder(record);
    for (const [file, name] of replayNames(subjects.map(({ file }) => file)))
      replays.set(file, join(record, name));
    for (const path of replays.values()) prepareOutput(path, REPLAY);
  }
  for (const note of notes) complain(note);

  const times = new Map<string, number>();
  const contextOf = (prove: Prove): JudgeContext => ({
    isGameGiven: given !== undefined,
    replayPath: ({ file }) => replays.get(file),
    async prove({ file, folder }, definition, text) {
      const job = {
        game: game ?? definition.name,
        text,
        seed,
        options: rulingFor(definition, folder),
        budgetSeconds: options.budget,
        checkpoints: true,
      };
      try {
        const { finding, seconds } = await prove(job);
        times.set(file, seconds);
        return finding;
      } catch (error) {
        showStack(error);
        return {
          verdict: "error",
          reason: `the proof crashed: ${describeCrash(error, [game])}; ${STACK_HINT}`,
        };
      }
    },
  });
  const threads = Math.min(options.jobs, subjects.length);
  // A user's module may print, exit or throw at any time, and a search by the clock may fill the memory.
  const mayCrash = (game !== undefined && isModulePath(game)) || options.budget !== undefined;
  const rows = await withProofThreads(threads, mayCrash, (prove) =>
    judgeAll(subjects, contextOf(prove), options),
  );

  if (options.json) printJson(rows);
  else printLines(["", describeTotals(rows)]);
  if (junit !== undefined) {
    const cases = rows.map((row) => testCaseOf(row, times.get(row.file) ?? 0));
    writeOutput(junit, junitReport("arcade check", cases), JUNIT);
  }
  return rows.every(passes) ? Exit.fine : Exit.failed;
}

/** Gives the rules that a folder's levels are proved under. Throws at once for any that their game refuses. */
function rulingsOf(subjects: readonly Subject[], options: CheckOptions) {
  const gamesOf = (some: readonly Subject[]) => [
    ...new Set(some.flatMap(({ definition }) => definition ?? [])),
  ];
  const among = gamesOf(subjects);
  const known = new Map<string, AskedRuling>();
  function rulingFor(definition: GameDefinition, folder: string): AskedRuling {
    const key = `${definition.name} ${folder}`;
    let ruling = known.get(key);
    if (!ruling) {
      const neighbours = gamesOf(subjects.filter((subject) => subject.folder === folder));
      ruling = readRuling(options, definition, folder, among, neighbours);
      if (isChanged(ruling)) createGame(definition, ruling);
      known.set(key, ruling);
    }
    return ruling;
  }
  for (const { definition, folder, text } of subjects) {
    // A file that is no level is only guessed to be of its game.
    if (definition && text !== undefined) rulingFor(definition, folder);
  }
  return rulingFor;
}

/** Judges all at once, and tells each verdict as soon as those before it are told. */
async function judgeAll(
  subjects: readonly Subject[],
  context: JudgeContext,
  { json }: CheckOptions,
): Promise<Row[]> {
  const progress = showProgress(subjects.length, "files");
  const pending = subjects.map((subject) => judge(subject, context));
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
