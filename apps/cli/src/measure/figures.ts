import jStat from "jstat";
import { addDeaths, type Deaths, deadliestFirst } from "../batch/deaths.ts";
import { isLost, type MeasuredLevel, type Measurement } from "./measurement.ts";

/** How often an interval may miss the true value. */
export const RISK = 0.05;

/** From the least to the most that a figure may truly be. */
export type Interval = readonly [low: number, high: number];

/** An amount that each try has. */
export interface Amount {
  readonly median: number;
  readonly mean: number;
  /** Of the mean; null with a single try. */
  readonly interval: Interval | null;
}

/** What one level's tries come to. */
export interface Figures {
  readonly level: string;
  readonly title: string;
  readonly proof: MeasuredLevel["proof"];
  readonly reason: MeasuredLevel["reason"];
  readonly dependsOnLuck: boolean;
  readonly tries: number;
  /** The share of tries lost; null for a shard with no tries. */
  readonly lost: number | null;
  readonly interval: Interval;
  /** Tries that were still going at the limit of ticks. */
  readonly stopped: number;
  /** In seconds; null if no try won. */
  readonly timeToWin: Amount | null;
  /** In seconds, in a game with no end. */
  readonly survival: Amount | null;
  readonly score: Amount | null;
  /** The deadliest first. */
  readonly deaths: readonly Omit<Deaths, "level">[];
}

/** Sums up a level's tries. */
export function figuresOf({ endless, ticksPerSecond }: Measurement, level: MeasuredLevel): Figures {
  const { name, title, proof, reason, dependsOnLuck, tries } = level;
  const lost = tries.filter((each) => isLost(each, endless)).length;
  const secondsOf = (some: typeof tries) => amountOf(some.map(([, ticks]) => ticks / ticksPerSecond));
  const deaths = new Map<string, Deaths>();
  for (const each of tries) {
    if (each[0] === "died")
      addDeaths(deaths, { level: 1, row: each[3], column: each[4], cause: each[5], count: 1 });
  }
  return {
    level: name,
    title,
    proof,
    reason,
    dependsOnLuck,
    tries: tries.length,
    lost: tries.length > 0 ? lost / tries.length : null,
    interval: shareInterval(lost, tries.length),
    stopped: tries.filter(([outcome]) => outcome === "stopped").length,
    timeToWin: secondsOf(tries.filter(([outcome]) => outcome === "won")),
    survival: endless ? secondsOf(tries) : null,
    score: amountOf(tries.map(([, , score]) => score)),
    deaths: deadliestFirst(deaths).map(({ level: _, ...place }) => place),
  };
}

/** Clopper and Pearson's exact interval. */
function shareInterval(part: number, whole: number): Interval {
  return [
    part === 0 ? 0 : jStat.beta.inv(RISK / 2, part, whole - part + 1),
    part === whole ? 1 : jStat.beta.inv(1 - RISK / 2, part + 1, whole - part),
  ];
}

function amountOf(values: readonly number[]): Amount | null {
  const count = values.length;
  if (count === 0) return null;
  const [median, mean] = [jStat.median(values), jStat.mean(values)];
  if (count === 1) return { median, mean, interval: null };
  const margin = (jStat.studentt.inv(1 - RISK / 2, count - 1) * jStat.stdev(values, true)) / Math.sqrt(count);
  return { median, mean, interval: [Math.max(mean - margin, 0), mean + margin] };
}
