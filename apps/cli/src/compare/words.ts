import { counted, figure, percent } from "../common/text.ts";
import type { Figures } from "../measure/figures.ts";
import { CAVEAT, describeNoWin, nameOf } from "../measure/report.ts";
import { isKnownBot } from "./comparable.ts";
import { type Comparison, type LevelChange, VERDICTS } from "./comparison.ts";

// The words that every report of a comparison shares. They may hold users' text, and are not escaped.

/** Why a comparison with no evidence fails. */
export const NO_EVIDENCE =
  "No level was compared, since the sides have no text, title or file name in common.";

/** The game, the bot and the tries. */
export function headingOf({ before, after }: Comparison): string {
  const tries = counted(after.tries, "try", "tries");
  const both =
    before.tries === after.tries ? `${tries} a level` : `${figure(before.tries)} and ${tries} a level`;
  return `${after.title}, ${after.bot}: ${both}`;
}

/** Whether it passes, and how many levels got each verdict. */
export function headlineOf({ levels, failed, allow, hasEvidence }: Comparison): string {
  const totals = VERDICTS.map(
    (verdict) => [levels.filter((level) => level.verdict === verdict).length, verdict] as const,
  )
    .filter(([count]) => count > 0)
    .map(([count, verdict]) => `${figure(count)} ${verdict}`);
  const allowed = allow > 0 ? `; ${percent(allow)} harder is allowed` : "";
  const lucky = levels.filter(isLeftToLuck).length;
  const unwon = levels.filter(({ noWin }) => noWin).length - lucky;
  return [
    failed ? "Failed." : "Passed.",
    ...(hasEvidence ? [] : [NO_EVIDENCE]),
    ...(unwon > 0 ? [`The change leaves ${counted(unwon, "level")} with no known win.`] : []),
    ...(lucky > 0 ? [`The change leaves the win of ${counted(lucky, "level")} to luck.`] : []),
    `${counted(levels.length, "level")}: ${totals.join(", ")}${allowed}.`,
  ].join(" ");
}

function isLeftToLuck({ noWin, after }: LevelChange): boolean {
  return noWin && after?.dependsOnLuck === true;
}

/** How to read the figures. */
export function caveatOf({ before, after }: Comparison): string {
  const meaning = after.endless
    ? "A change is the share of the mean survival or score that was lost"
    : "A change is in points of the share of tries lost";
  const doubt = [before, after].every(isKnownBot)
    ? ""
    : " A file of version 1 records only the name of your bot, so it is not known that the same bot played both sides.";
  return `${meaning}, so + is harder. The intervals hold for all levels together, 95 times in 100. ${CAVEAT}${doubt}`;
}

/** Each rule, version or mod that differs between the sides. */
export function ruleChangesOf({ before, after }: Comparison): string[] {
  const settingsOf = ({ rules, rulesVersion, mods }: Comparison["before"]) =>
    new Map(Object.entries({ ...rules, "rules version": rulesVersion, mods: mods.join(", ") || "none" }));
  const [was, is] = [settingsOf(before), settingsOf(after)];
  return [...is]
    .filter(([name, value]) => was.has(name) && was.get(name) !== value)
    .map(([name, value]) => `${name}: ${was.get(name)} became ${value}`);
}

/** What a verdict leaves unsaid; empty if nothing. */
export function noteOf(level: LevelChange): string {
  const { movedFrom, edited, after } = level;
  return [
    movedFrom !== null && `moved from ${movedFrom}`,
    edited && "edited",
    (after && describeNoWin(after)) || doubtOf(level),
    level.noWin && !level.unbeatable && !isLeftToLuck(level) && "measure --budget searches for longer",
  ]
    .filter(Boolean)
    .join("; ");
}

function doubtOf({ verdict, failed, triesToSettle }: LevelChange): string {
  const settle = triesToSettle === null ? "" : `about ${figure(triesToSettle)} tries would settle it`;
  if (verdict !== "harder" || failed) return settle;
  return settle ? `perhaps within what is allowed; ${settle}` : "within what is allowed";
}

/** One side's figure: the share of tries lost, or the mean survival and score. */
export function describeSide(figures: Figures | null): string {
  if (!figures) return "-";
  const { lost, survival, score } = figures;
  return survival && score ? `${figure(survival.mean)} s, ${figure(score.mean)} points` : percent(lost ?? 0);
}

/** The table of a comparison, with its head first. Columns 1 to 4 are numbers. */
export function tableOf({ after, levels }: Comparison): string[][] {
  const sides = after.endless ? ["Before", "After"] : ["Lost before", "Lost after"];
  const signed = (share: number) => `${share > 0 ? "+" : ""}${percent(share)}`;
  return [
    ["Level", ...sides, "Change", "Interval", "Verdict", "Note"],
    ...levels.map((level) => [
      nameOf(level),
      describeSide(level.before),
      describeSide(level.after),
      level.change === null
        ? "-"
        : signed(level.change) + (after.endless && level.basis ? ` of ${level.basis}` : ""),
      level.interval && level.verdict !== "identical" ? level.interval.map(signed).join(" to ") : "-",
      level.verdict,
      noteOf(level),
    ]),
  ];
}

/** Whether a column of the table holds numbers. */
export function isNumberColumn(column: number): boolean {
  return column >= 1 && column <= 4;
}
