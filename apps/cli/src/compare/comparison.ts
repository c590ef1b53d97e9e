import { isDeepStrictEqual } from "node:util";
import { type Figures, figuresOf, type Interval } from "../measure/figures.ts";
import { isLost, type MeasuredLevel, type Measurement, type Try } from "../measure/measurement.ts";
import { type Change, changeInAmount, changeInLosses } from "./change.ts";
import { expectComparable } from "./comparable.ts";
import { type Pair, pairLevels } from "./matching.ts";

/** Every verdict, in the order that totals are told. */
export const VERDICTS = ["harder", "easier", "unclear", "identical", "added", "removed"] as const;

/** What a level can be judged by. */
export type Basis = "losses" | "survival" | "score";

type Measured = Change & { readonly basis: Basis };

/** What became of one level. */
export interface LevelChange {
  /** Its name after, unless it was removed. */
  readonly level: string;
  readonly title: string;
  /** Its name before, if that was another. */
  readonly movedFrom: string | null;
  /** Whether its text changed. */
  readonly edited: boolean;
  /**
   * The share of tries lost after, less that before; or the share of the mean survival or score that was lost.
   * Above 0 is harder. Null, like `interval`, for a level that is on one side alone.
   */
  readonly change: number | null;
  readonly interval: Interval | null;
  /** What `change` is of. A game with no end goes by whichever of survival and score tells more. */
  readonly basis: Basis | null;
  readonly verdict: (typeof VERDICTS)[number];
  /** Whether it makes the exit code 1. */
  readonly failed: boolean;
  /** Whether the change left it with no known win, or one that depends on luck, which fails it. */
  readonly noWin: boolean;
  /** Whether, beyond that, it is proved that there is none. */
  readonly unbeatable: boolean;
  /** The tries a side that would tell what these could not: whether it changed, or by more than is allowed. */
  readonly triesToSettle: number | null;
  readonly before: Figures | null;
  readonly after: Figures | null;
}

/** What a game with no end is judged by, and its place in a try. */
const AMOUNTS = [
  ["survival", 1],
  ["score", 2],
] as const;

/** Two measurements, level by level. */
export interface Comparison {
  readonly before: Measurement;
  readonly after: Measurement;
  /** How much harder a level may become. */
  readonly allow: number;
  /** In the order of `after`, and then those that were removed. */
  readonly levels: readonly LevelChange[];
  /** What each of `levels` was judged on. */
  readonly pairs: readonly Pair[];
  /** Whether any level is on both sides. If none is, the comparison fails. */
  readonly hasEvidence: boolean;
  readonly failed: boolean;
}

/** Matches levels, and their tries by seed. Throws a `UsageError` for measurements that cannot be compared. */
export function compareMeasurements(before: Measurement, after: Measurement, allow: number): Comparison {
  expectComparable(before, after);
  const pairs = pairLevels(before.levels, after.levels);
  // A level whose every try ended alike can raise no false alarm, so it does not widen the others' intervals.
  const differing = new Set(
    pairs.filter(
      ({ was, is }) => was && is && (before.seed !== after.seed || !isDeepStrictEqual(was.tries, is.tries)),
    ),
  );
  const levels = pairs.map((pair): LevelChange => {
    const { was, is } = pair;
    const { name, title } = is ?? (was as MeasuredLevel);
    const measured =
      was && is && differing.has(pair) ? changeOf(before, after, was, is, differing.size) : undefined;
    return {
      level: name,
      title,
      movedFrom: was && was.name !== name ? was.name : null,
      edited: Boolean(was && is && was.text !== is.text),
      ...(was && is ? judge(was, is, measured, allow) : alone(is)),
      before: was ? figuresOf(before, was) : null,
      after: is ? figuresOf(after, is) : null,
    };
  });
  const hasEvidence = pairs.some(({ was, is }) => was && is);
  const failed = !hasEvidence || levels.some((level) => level.failed);
  return { before, after, allow, levels, pairs, hasEvidence, failed };
}

type Finding = Omit<LevelChange, "level" | "title" | "movedFrom" | "edited" | "before" | "after">;

function changeOf(
  before: Measurement,
  after: Measurement,
  was: MeasuredLevel,
  is: MeasuredLevel,
  levels: number,
): Measured | undefined {
  const samples = (value: (each: Try) => number) =>
    [
      { seed: before.seed, values: was.tries.map(value) },
      { seed: after.seed, values: is.tries.map(value) },
    ] as const;
  if (!after.endless) {
    return { basis: "losses", ...changeInLosses(...samples((each) => Number(isLost(each, false))), levels) };
  }
  const changes = AMOUNTS.flatMap(([basis, field]) => {
    const change = changeInAmount(...samples((each) => each[field]), AMOUNTS.length * levels);
    return change ? { basis, ...change } : [];
  });
  // The surest harm comes first, then any gain, then the larger change.
  const harm = ({ interval: [low] }: Change) => Math.max(low, 0);
  const gain = ({ interval: [, high] }: Change) => Math.max(-high, 0);
  return changes.sort(
    (a, b) => harm(b) - harm(a) || gain(b) - gain(a) || Math.abs(b.change) - Math.abs(a.change),
  )[0];
}

function judge(
  was: MeasuredLevel,
  is: MeasuredLevel,
  measured: Measured | undefined,
  allow: number,
): Finding {
  const { change = 0, interval = [0, 0] as const, basis = null } = measured ?? {};
  const [low, high] = interval;
  const isWorse = was.proof === "beatable" || (was.proof === "unknown" && is.proof === "impossible");
  const noWin = lacksWin(is) && (isWorse || was.text !== is.text);
  const unbeatable = noWin && is.proof === "impossible";
  const reopened = was.proof === "impossible" && is.proof === "beatable";
  const unsure = measured || noWin ? "unclear" : "identical";
  const verdict = (unbeatable && isWorse) || low > 0 ? "harder" : reopened || high < 0 ? "easier" : unsure;
  const failed = noWin || low > allow;
  const bound = verdict === "unclear" ? 0 : verdict === "harder" && change > allow ? allow : undefined;
  const triesToSettle = measured && !failed && bound !== undefined ? measured.triesToSettle(bound) : null;
  return { change, interval, basis, verdict, failed, noWin, unbeatable, triesToSettle };
}

/** A level that is new, or with nothing given, one that has gone. */
function alone(added: MeasuredLevel | undefined): Finding {
  const noWin = added !== undefined && lacksWin(added);
  return {
    change: null,
    interval: null,
    basis: null,
    verdict: added ? "added" : "removed",
    failed: noWin,
    noWin,
    unbeatable: added?.proof === "impossible",
    triesToSettle: null,
  };
}

function lacksWin({ proof }: MeasuredLevel): boolean {
  return proof === "impossible" || proof === "unknown";
}
