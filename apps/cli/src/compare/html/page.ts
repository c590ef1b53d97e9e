import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { HtmlReport } from "../html-data.ts";
import { chart } from "./chart.ts";
import { levelSection } from "./level-section.ts";
import { html, Markup, packed } from "./markup.ts";
import { outlineOf } from "./outline.ts";
import styles from "./page.css?raw";

/** Marks a page as this command's own, which it may write over. */
export const HTML_MARK = '<meta name="generator" content="arcade compare">';

/** Built beside this bundle, from the site's own art and drawing. */
const SCRIPT = join(import.meta.dirname, "report-page.js");

/** Levels that need a look come first; the rest keep their order. */
const urgencyOf = ({ failed, verdict }: HtmlReport["levels"][number]) =>
  failed ? 0 : verdict === "harder" ? 1 : verdict === "easier" ? 2 : 3;

/** A comparison as one page that needs no other file. Its own policy lets it fetch nothing. */
export async function htmlReport(report: HtmlReport): Promise<string> {
  const { games, heading, headline, caveat, ruleChanges, failed, levels } = report;
  const script = readFileSync(SCRIPT, "utf8").replace(/<(?=\/script|!--)/gi, "\\x3C");
  const hash = createHash("sha256").update(script).digest("base64");
  const sections = [...levels.entries()]
    .sort(([, a], [, b]) => urgencyOf(a) - urgencyOf(b))
    .map(([index, level]) => levelSection(level, index));
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
${new Markup(HTML_MARK)}
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; connect-src data:; style-src 'unsafe-inline'; script-src 'sha256-${hash}'">
<title>${heading}</title>
<style>${new Markup(styles)}</style>
</head>
<body>
<main data-games="${packed(await Promise.all(games.map(outlineOf)))}">
<h1>${heading}</h1>
<p class="headline ${failed ? "failed" : "passed"}">${headline}</p>
${ruleChanges.length > 0 && html`<p>What changed: ${ruleChanges.join("; ")}.</p>`}
${chart(report)}
<p class="muted">${caveat}</p>
<p class="muted">On each level below, a ring marks a cell where the bot died, and counts the tries lost there. A yellow frame marks a cell that was edited.</p>
<noscript><p>The levels' pictures need scripts.</p></noscript>
${sections}
</main>
<script>${new Markup(script)}</script>
</body>
</html>
`.text;
}
