import { escapeXml } from "../common/text.ts";
import { explain, warningsOf } from "./report.ts";
import { passes, type Row } from "./row.ts";

/** The verdicts as JUnit XML: a test case for each file, failed unless it is `beatable` or `valid`. */
export function junitReport(rows: readonly Row[]): string {
  const failures = rows.filter((row) => !passes(row)).length;
  const totals = `name="arcade check" tests="${rows.length}" failures="${failures}" errors="0"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${totals}>`,
    `  <testsuite ${totals}>`,
    ...rows.flatMap(testCase).map((line) => `    ${line}`),
    "  </testsuite>",
    "</testsuites>\n",
  ].join("\n");
}

function testCase(row: Row): string[] {
  const text = (lines: readonly string[]) => lines.map(escapeXml).join("\n");
  const file = escapeXml(row.file);
  const [why, warnings] = [explain(row), warningsOf(row)];
  const message = escapeXml(`${row.verdict}: ${row.reason ?? why[0]}`);
  return [
    `<testcase classname="${escapeXml(row.game ?? "unknown")}" name="${file}" file="${file}">`,
    ...(passes(row) ? [] : [`  <failure type="${row.verdict}" message="${message}">${text(why)}</failure>`]),
    ...(warnings.length > 0 ? [`  <system-out>${text(warnings)}</system-out>`] : []),
    "</testcase>",
  ];
}
