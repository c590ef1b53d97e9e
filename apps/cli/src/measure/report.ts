import { paint } from "../common/output.ts";
import { alignColumns } from "../common/table.ts";
import { counted, figure, percent, printable, withMods } from "../common/text.ts";
import { type Amount, type Figures, figuresOf } from "./figures.ts";
import { type Measurement, seedsIn } from "./measurement.ts";

const PLACES_SHOWN = 2;

/** Said under every report. */
export const CAVEAT = "These figures are a bot's, not people's, and every verdict is for one player.";

/** A measurement for people: a row for each level. */
export function describeMeasurement(measurement: Measurement): string[] {
  const { title, mods, bot, shard, endless } = measurement;
  const { count } = seedsIn(measurement);
  const part = shard.count > 1 ? `, shard ${shard.index} of ${shard.count}` : "";
  const head = endless
    ? ["Level", "Mean survival", "95% interval", "Mean score", "95% interval", "Deaths"]
    : ["Level", "Tries lost", "95% interval", "Median win", "Deaths"];
  const rows = measurement.levels
    .map((level) => figuresOf(measurement, level))
    .map((figures) => [
      nameOf(figures),
      ...numbersOf(figures, endless),
      [describeNoWin(figures), describeLosses(figures, endless)].filter(Boolean).join("; "),
    ]);
  return [
    paint(
      "bold",
      printable(`${withMods(title, mods)}, ${bot}: ${counted(count, "try", "tries")} a level${part}`),
    ),
    "",
    ...alignColumns([head, ...rows], (column) => column > 0 && column < head.length - 1),
    "",
    paint("dim", CAVEAT),
  ];
}

/** A level's name, with its title if it has one. */
export function nameOf({ level, title }: Pick<Figures, "level" | "title">): string {
  return title ? `${level} (${title})` : level;
}

/** Why a level has no known win, or no sure one; empty if it has one, or needs none. */
export function describeNoWin({ proof, reason, dependsOnLuck }: Figures): string {
  if (proof !== "impossible" && proof !== "unknown") return "";
  if (dependsOnLuck) return `${reason}`;
  const words = proof === "impossible" ? "one player cannot win it" : "no win was found";
  if (reason === null) return words;
  return reason.startsWith(words) ? reason : `${words} (${reason})`;
}

/** Where and how tries ended, the commonest first. */
export function describeLosses({ deaths, stopped }: Figures, endless: boolean): string {
  const causes = new Map<string, number>();
  for (const { cause, count } of deaths) causes.set(cause, (causes.get(cause) ?? 0) + count);
  const how = [...causes].sort((a, b) => b[1] - a[1]).map(([cause, count]) => `${figure(count)} by ${cause}`);
  const where = deaths
    .slice(0, PLACES_SHOWN)
    .map(({ row, column, count }) => `${figure(count)} at row ${row}, column ${column}`);
  const parts = [
    how.length > 0 ? `${how.join(", ")} (${where.join("; ")})` : "",
    stopped > 0 ? `${figure(stopped)} ${endless ? "lasted to" : "stopped at"} the limit of ticks` : "",
  ];
  return parts.filter(Boolean).join("; ") || "none";
}

function numbersOf({ lost, interval, timeToWin, survival, score }: Figures, endless: boolean): string[] {
  if (endless) return [...meanOf(survival, " s"), ...meanOf(score, "")];
  return [
    lost === null ? "-" : percent(lost),
    interval.map(percent).join(" to "),
    timeToWin ? `${timeToWin.median.toFixed(1)} s` : "-",
  ];
}

function meanOf(amount: Amount | null, unit: string): string[] {
  const interval = amount?.interval?.map(figure).join(" to ");
  return [amount ? figure(amount.mean) + unit : "-", interval ? interval + unit : "-"];
}
