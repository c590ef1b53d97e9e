import { formatProblem } from "@tick-arcade/core";
import { paint } from "../common/output.ts";
import { counted, figure, printable } from "../common/text.ts";
import { passes, type Row, VERDICTS } from "./row.ts";

const VERDICT_WIDTH = Math.max(...VERDICTS.map(({ length }) => length));

/** A verdict for people. Each problem starts its own line, where editors and CI logs make it a link. */
export function describeRow(row: Row): string[] {
  const colour = passes(row) ? "green" : row.verdict === "unknown" ? "yellow" : "red";
  const how =
    row.ticks === undefined ? "for one player" : `won in ${counted(row.ticks, "tick")} by one player`;
  const note = row.players ? paint("dim", `  ${how}`) : "";
  return [
    `${paint(colour, row.verdict.padEnd(VERDICT_WIDTH))}  ${printable(row.file)}${note}`,
    ...[...explain(row), ...warningsOf(row)].map((line) => `  ${printable(line)}`),
  ];
}

/** Why a file fails: the reason, unless its problems say just that, and each problem with its place. */
export function explain({ reason, problems }: Row): string[] {
  const isNews = reason !== undefined && !problems.some(({ message }) => message === reason);
  return [...(isNews ? [reason] : []), ...problems.map(formatProblem)];
}

/** A line for each warning. */
export function warningsOf({ warnings = [] }: Row): string[] {
  return warnings.map((fault) =>
    formatProblem({ ...fault, message: `warning: as a campaign, ${fault.message}` }),
  );
}

/** How many files got each verdict. */
export function describeTotals(rows: readonly Row[]): string {
  const totals = VERDICTS.map((verdict) => ({
    verdict,
    count: rows.filter((row) => row.verdict === verdict).length,
  }))
    .filter(({ count }) => count > 0)
    .map(({ verdict, count }) => `${figure(count)} ${verdict}`);
  const warnings = rows.flatMap(warningsOf).length;
  const warned = warnings > 0 ? `; ${counted(warnings, "warning")}, which --campaign would fail` : "";
  return `${counted(rows.length, "file")}: ${totals.join(", ")}${warned}`;
}
