import type { TestCase } from "../common/junit.ts";
import { paint } from "../common/output.ts";
import { alignColumns } from "../common/table.ts";
import { printable } from "../common/text.ts";
import { describeLosses } from "../measure/report.ts";
import type { Comparison } from "./comparison.ts";
import {
  caveatOf,
  headingOf,
  headlineOf,
  isNumberColumn,
  NO_EVIDENCE,
  noteOf,
  ruleChangesOf,
  tableOf,
} from "./words.ts";

/** A comparison for a terminal. */
export function describeComparison(comparison: Comparison): string[] {
  const [head, ...rows] = alignColumns(tableOf(comparison), isNumberColumn);
  return [
    paint("bold", printable(headingOf(comparison))),
    ...ruleChangesOf(comparison).map(printable),
    "",
    head,
    ...rows.map((row, index) => (comparison.levels[index].failed ? paint("red", row) : row)),
    "",
    paint(comparison.failed ? "red" : "green", headlineOf(comparison)),
    paint("dim", caveatOf(comparison)),
  ];
}

/** A comparison for `--json`. */
export function summaryOf(comparison: Comparison) {
  const { after, allow, failed, levels } = comparison;
  return {
    game: after.game,
    bot: after.bot,
    players: 1,
    allow,
    failed,
    headline: headlineOf(comparison),
    caveat: caveatOf(comparison),
    levels: levels.map((level) => ({ ...level, note: noteOf(level) })),
  };
}

/** A test case for each level, and one that fails if none was compared. */
export function testCasesOf(comparison: Comparison): TestCase[] {
  const { game, endless } = comparison.after;
  const [head, ...rows] = tableOf(comparison);
  const caveat = caveatOf(comparison);
  const cases = comparison.levels.map(({ level, verdict, failed, after }, index): TestCase => {
    const [, was, is, change, interval, , note] = rows[index];
    const figures = `${head[1]}: ${was}; after: ${is}; change: ${change} (${interval})`;
    const lines = [...(after ? [`Deaths after: ${describeLosses(after, endless)}`] : []), caveat];
    const message = [`${verdict}${note && `: ${note}`}`, figures].join(". ");
    const outcome = failed
      ? { fault: { tag: "failure" as const, type: verdict, message, lines } }
      : { notes: [message, ...lines] };
    // Another level may have moved into a removed one's name.
    return { group: game, name: after ? level : `${level} (removed)`, seconds: 0, ...outcome };
  });
  if (comparison.hasEvidence) return cases;
  const fault = { tag: "failure" as const, type: "no-evidence", message: NO_EVIDENCE, lines: [] };
  return [{ group: game, name: "the comparison", seconds: 0, fault }, ...cases];
}
