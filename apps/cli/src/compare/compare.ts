import { resolve } from "node:path";
import { Exit, UsageError } from "../common/errors.ts";
import { JUNIT, junitReport } from "../common/junit.ts";
import { printJson, printLines } from "../common/output.ts";
import { type OutputKind, prepareOutput, writeOutput } from "../common/output-file.ts";
import { loadGames } from "../loading/game.ts";
import { loadMeasurement } from "../measure/shards.ts";
import { compareMeasurements } from "./comparison.ts";
import { HTML_MARK, htmlReport } from "./html/page.ts";
import { gatherHtmlReport } from "./html-data.ts";
import { MARKDOWN, markdownReport } from "./markdown.ts";
import { describeComparison, summaryOf, testCasesOf } from "./report.ts";

const HTML: OutputKind = {
  name: "an HTML report of arcade compare",
  recognises: (head) => head.includes(HTML_MARK),
  unfinished: `<!doctype html>${HTML_MARK}<title>Not finished</title><p>The comparison has not finished.</p>\n`,
};

/** The options of `arcade compare`, parsed. */
export interface CompareOptions {
  readonly allow: number;
  readonly html?: string;
  readonly markdown?: string;
  readonly junit?: string;
  readonly game?: readonly string[];
  readonly bot?: string;
  readonly jobs: number;
  readonly json?: boolean;
}

/** Runs `arcade compare`, and gives its exit code. */
export async function compare(before: string, after: string, options: CompareOptions): Promise<number> {
  const { markdown, junit, html } = options;
  const outputs = [markdown, junit, html].flatMap((path) => (path === undefined ? [] : resolve(path)));
  if (new Set(outputs).size < outputs.length) throw new UsageError("each report needs a file of its own");
  if (markdown !== undefined) prepareOutput(markdown, MARKDOWN);
  if (junit !== undefined) prepareOutput(junit, JUNIT);
  if (html !== undefined) prepareOutput(html, HTML);
  const modules = options.game ?? [];
  const given = (await loadGames(modules)).flatMap((definition, index) =>
    definition ? { nameOrPath: modules[index], definition } : [],
  );

  const comparison = compareMeasurements(loadMeasurement(before), loadMeasurement(after), options.allow);
  if (options.json) printJson(summaryOf(comparison));
  else printLines(describeComparison(comparison));
  if (markdown !== undefined) writeOutput(markdown, markdownReport(comparison), MARKDOWN);
  if (junit !== undefined) writeOutput(junit, junitReport("arcade compare", testCasesOf(comparison)), JUNIT);
  if (html !== undefined) {
    const report = await gatherHtmlReport(comparison, { given, botPath: options.bot, jobs: options.jobs });
    writeOutput(html, await htmlReport(report), HTML);
  }
  return comparison.failed ? Exit.failed : Exit.fine;
}
