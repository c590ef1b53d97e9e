import type { TestCase } from "../common/junit.ts";
import { explain, warningsOf } from "./report.ts";
import { passes, type Row } from "./row.ts";

/** A file's verdict as a test case, failed unless it is `beatable` or `valid`. */
export function testCaseOf(row: Row, seconds: number): TestCase {
  const { file, verdict } = row;
  const lines = explain(row);
  const tag = verdict === "error" ? "error" : "failure";
  const message = `${verdict}${row.players ? " for one player" : ""}: ${row.reason ?? lines[0]}`;
  return {
    group: row.game ?? "unknown",
    name: file,
    file,
    seconds,
    notes: warningsOf(row),
    ...(!passes(row) && { fault: { tag, type: verdict, message, lines } }),
  };
}
