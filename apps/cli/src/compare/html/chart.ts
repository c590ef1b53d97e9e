import { percent } from "../../common/text.ts";
import { nameOf } from "../../measure/report.ts";
import type { HtmlLevel, HtmlReport } from "../html-data.ts";
import { html, type Markup } from "./markup.ts";

/** The ends that the chart's scale may have, as shares. */
const REACHES = [0.1, 0.2, 0.5, 1];

const signed = (share: number) => `${share > 0 ? "+" : ""}${percent(share)}`;

/** A level's change and its interval, in words. */
export function changeInWords({ change, interval, verdict }: HtmlLevel): string {
  if (change === null || !interval || verdict === "identical") return "";
  return `${signed(change)} (${interval.map(signed).join(" to ")})`;
}

/** A table with a row for each level, in which a dot is its change and a bar the interval. */
export function chart({ levels, allow }: HtmlReport): Markup {
  const widest = levels.reduce(
    (most, { interval }) => Math.max(most, ...(interval ?? []).map(Math.abs)),
    allow,
  );
  const reach = REACHES.find((each) => each >= widest) ?? 1;
  const at = (share: number) => `${(50 + 47 * Math.max(-1, Math.min(share / reach, 1))).toFixed(2)}%`;
  const upright = (share: number, kind: string) =>
    html`<line class="${kind}" x1="${at(share)}" x2="${at(share)}" y2="100%"/>`;
  const guides = [
    [-1, -0.5, 0.5, 1].map((part) => upright(part * reach, "guide")),
    upright(0, "zero"),
    allow > 0 && upright(allow, "allowed"),
  ];

  function row(level: HtmlLevel, index: number): Markup {
    const { change, interval, verdict, before, after, note } = level;
    const marks =
      change !== null &&
      interval &&
      html`<line class="interval" x1="${at(interval[0])}" x2="${at(interval[1])}" y1="50%" y2="50%"/><circle cx="${at(change)}" cy="50%" r="5"/>`;
    return html`<tr class="${verdict} ${level.failed && "failed"}">
<th scope="row"><a href="#level-${index + 1}"><bdi>${nameOf(level)}</bdi></a></th>
<td class="number">${before?.figure ?? "-"}</td><td class="number">${after?.figure ?? "-"}</td>
<td class="plot"><svg aria-hidden="true">${guides}${marks}</svg></td>
<td class="number">${changeInWords(level)}</td>
<td><b class="verdict">${verdict}</b>${note && html` <small>${note}</small>`}</td></tr>`;
  }

  return html`<div class="chart" tabindex="0" role="region" aria-label="Changes"><table>
<thead><tr><th scope="col">Level</th><th scope="col" class="number">Before</th><th scope="col" class="number">After</th>
<th scope="col" class="plot"><div class="scale"><span>${signed(-reach)} easier</span><span>0</span><span>harder ${signed(reach)}</span></div></th>
<th scope="col" class="number">Change (interval)</th><th scope="col">Verdict</th></tr></thead>
<tbody>${levels.map(row)}</tbody></table></div>
${allow > 0 && html`<p class="muted">The dashed line is the ${percent(allow)} that is allowed.</p>`}`;
}
