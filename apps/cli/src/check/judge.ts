import { foreignFile, type GameDefinition, games, MAX_LEVEL_BYTES, type Problem } from "@tick-arcade/core";
import type { Finding } from "../batch/prove-level.ts";
import { writeOutput } from "../common/output-file.ts";
import { mistakenFor } from "../loading/identify.ts";
import { REPLAY } from "../loading/replay.ts";
import type { Subject } from "./discover.ts";
import { PROVED, type Row } from "./row.ts";

/** A proof that ended in an error, and so found nothing. */
export interface Crash {
  readonly verdict: "error";
  readonly reason: string;
}

/** What judging a file takes besides the file. */
export interface JudgeContext {
  /** Whether the user named the game, and so wants every problem even of a file that looks like another's. */
  readonly isGameGiven: boolean;
  prove(subject: Subject, definition: GameDefinition, text: string): Promise<Finding | Crash>;
  /** Where this file's winning replay goes, if anywhere. */
  replayPath(subject: Subject): string | undefined;
}

/** Gives a file its verdict. */
export async function judge(subject: Subject, context: JudgeContext): Promise<Row> {
  const { file, definition, data, map, text, faults, warnings } = subject;
  const inFile = (problems: readonly Problem[]) =>
    problems.map(({ line, column, message }) => ({ file, line, column, message }));
  const row = (verdict: Row["verdict"], problems: readonly Problem[] = []): Row => ({
    file,
    game: definition?.name ?? null,
    verdict,
    ...(PROVED.includes(verdict) && { players: 1 }),
    problems: inFile(problems),
    ...(warnings && { warnings: inFile(warnings) }),
  });

  if (subject.problems) return row("invalid", subject.problems);
  if (!definition) return row("invalid", [{ line: 1, column: 1, message: whyNoGame(file, data) }]);
  if (text === undefined) {
    const other = mistakenFor(definition, file, data);
    if (other) return row("invalid", [{ line: 1, column: 1, message: `this is ${other}` }]);
    const foreign = context.isGameGiven ? undefined : foreignFile(definition, data);
    return foreign ? { ...row("invalid", [foreign]), game: null } : row("invalid", faults);
  }
  if (definition.endless) return row("valid");

  const finding = await context.prove(subject, definition, text);
  if (finding.verdict === "error") return { ...row("error"), reason: finding.reason };
  if (finding.verdict === "beatable") {
    const replay = context.replayPath(subject);
    if (replay !== undefined) writeOutput(replay, finding.replay, REPLAY);
    return { ...row("beatable"), ticks: finding.ticks, ...(replay !== undefined && { replay }) };
  }
  if (map)
    return { ...row(finding.verdict, finding.problems.map(map.place)), reason: map.reword(finding.reason) };
  // A proof speaks of the clean text, which has no title and no blank lines above it.
  const { format } = definition;
  const shift = format ? format.read(data).firstLine - 1 - format.headerLines : 0;
  const reword = (words: string) =>
    words.replace(/\bline (\d+)/g, (_, line) => `line ${Number(line) + shift}`);
  const problems = finding.problems.map(({ line, column, message }) => ({
    line: line + shift,
    column,
    message: reword(message),
  }));
  return { ...row(finding.verdict, problems), reason: reword(finding.reason) };
}

function whyNoGame(file: string, data: Uint8Array): string {
  const mistaken = mistakenFor(undefined, file, data);
  if (mistaken) return `this is ${mistaken}`;
  if (data.length > MAX_LEVEL_BYTES) return "the file is over the limit of 1 MB";
  if (data.length === 0) return "the file is empty; expected a level or a playlist";
  return `this is no level or playlist of ${Object.keys(games).join(", ")}; for some other game, give its module with --game`;
}
