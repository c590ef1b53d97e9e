import type { OutputKind } from "../common/output-file.ts";
import { printable } from "../common/text.ts";
import { describeLosses, nameOf } from "../measure/report.ts";
import type { Comparison } from "./comparison.ts";
import { caveatOf, headingOf, headlineOf, isNumberColumn, ruleChangesOf, tableOf } from "./words.ts";

/** Also lets a workflow find its own comment again. */
const MARK = "<!-- arcade compare -->";
const VERDICT_COLUMN = 5;

/** A comparison's Markdown, as an output. */
export const MARKDOWN: OutputKind = {
  name: "a Markdown report of arcade compare",
  recognises: (head) => head.startsWith(MARK),
  unfinished: `${MARK}\n**The comparison has not finished.**\n`,
};

/** A comparison for a job summary or a comment. */
export function markdownReport(comparison: Comparison): string {
  const { levels, after } = comparison;
  const [head, ...rows] = tableOf(comparison).map((row) => row.map(escapeMarkdown));
  for (const [index, row] of rows.entries()) {
    if (levels[index].failed) row[VERDICT_COLUMN] = `**${row[VERDICT_COLUMN]}**`;
  }
  const rule = head.map((_, column) => (isNumberColumn(column) ? "--:" : "---"));
  const list = (items: readonly string[]) => items.map((item) => `- ${escapeMarkdown(item)}`).join("\n");
  const deaths = levels.flatMap((level) =>
    level.verdict === "harder" && level.after
      ? `In ${nameOf(level)}: ${describeLosses(level.after, after.endless)}`
      : [],
  );
  const rules = ruleChangesOf(comparison);
  const blocks = [
    `${MARK}\n### ${escapeMarkdown(headingOf(comparison))}`,
    `**${headlineOf(comparison)}**`,
    ...(rules.length > 0 ? ["Rules that changed:", list(rules)] : []),
    [head, rule, ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n"),
    ...(deaths.length > 0 ? ["How tries are now lost:", list(deaths)] : []),
    caveatOf(comparison),
  ];
  return `${blocks.join("\n\n")}\n`;
}

/**
 * HTML's marks become entities, which every dialect of Markdown shows as text; its own take a backslash. GitHub
 * finds mentions, issues, emoji and addresses after it has undone both, so a space of no width breaks those up.
 */
function escapeMarkdown(text: string): string {
  const entities: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };
  return printable(text)
    .replace(/[&<>\\`*_[\]|~#$]/g, (mark) => entities[mark] ?? `\\${mark}`)
    .replace(/[@#]|:(?=\S)|\bgh-|www(?=\.)/gi, "$&&#8203;");
}
