import { type GameDefinition, games, type Replay } from "@tick-arcade/core";
import { complain } from "../common/errors.ts";
import type { Figures } from "../measure/figures.ts";
import type { MeasuredLevel, Measurement } from "../measure/measurement.ts";
import { describeLosses } from "../measure/report.ts";
import type { Comparison, LevelChange } from "./comparison.ts";
import { type Candidate, candidatesFor, exampleSeed, type Rerun, rerun } from "./examples.ts";
import { caveatOf, describeSide, headingOf, headlineOf, noteOf, ruleChangesOf } from "./words.ts";

/** A level on one side of a comparison. */
export interface Side extends Pick<Measurement, "rules" | "rulesVersion">, Pick<Figures, "tries" | "deaths"> {
  readonly text: string;
  /** The game that was measured, if it is shipped or its module was given; and its place in `games`. */
  readonly game: { readonly definition: GameDefinition; readonly number: number } | undefined;
  /** The share of tries lost, or the mean survival and score. */
  readonly figure: string;
  /** That and its deaths, in words. */
  readonly summary: string;
}

/** A level as the page shows it. */
export interface HtmlLevel extends Omit<LevelChange, "before" | "after"> {
  readonly note: string;
  readonly before: Side | null;
  readonly after: Side | null;
  /** One seed on both sides: won before and lost after, or the reverse where the level is easier. */
  readonly example: { readonly seed: number; readonly before: Replay; readonly after: Replay } | null;
  /** Why a level that changed has no example. */
  readonly noExample?: string;
}

/** All that the HTML report shows. Its texts may be users', and are not escaped. */
export interface HtmlReport extends Pick<Measurement, "game" | "title" | "bot" | "endless"> {
  readonly allow: number;
  readonly failed: boolean;
  readonly heading: string;
  readonly headline: string;
  readonly caveat: string;
  readonly ruleChanges: readonly string[];
  readonly levels: readonly HtmlLevel[];
  /** The games that its levels are drawn in. */
  readonly games: readonly Candidate[];
}

/** Gathers what the page shows, playing each changed level's example again. `given` are the modules of `--game`. */
export async function gatherHtmlReport(
  comparison: Comparison,
  { given, ...means }: { given: readonly Candidate[]; botPath: string | undefined; jobs: number },
): Promise<HtmlReport> {
  const { before, after, allow, failed } = comparison;
  const known = [
    ...given,
    ...Object.values(games).map((definition) => ({ nameOrPath: definition.name, definition })),
  ];
  const { pairs } = comparison;
  const seeds = comparison.levels.map((level, index) => exampleSeed(comparison, level, pairs[index]));
  function seedsOn(side: "was" | "is"): Map<MeasuredLevel, number> {
    return new Map(
      pairs.flatMap(({ [side]: level }, index) => {
        const seed = seeds[index];
        return level && seed !== undefined ? [[level, seed]] : [];
      }),
    );
  }
  const olds = await rerun(before, seedsOn("was"), { games: known, ...means });
  const news = await rerun(after, seedsOn("is"), { games: known, ...means });

  const drawn = known.filter((each) =>
    [before, after].some((side) => candidatesFor(side, [each]).length > 0),
  );
  function gameOf(measurement: Measurement, played: Rerun | undefined): Side["game"] {
    const { definition } =
      played && "replay" in played ? played : (candidatesFor(measurement, drawn)[0] ?? {});
    return definition && { definition, number: drawn.findIndex((each) => each.definition === definition) };
  }
  const sideOf = (
    measurement: Measurement,
    level: MeasuredLevel | undefined,
    figures: Figures | null,
    played: Rerun | undefined,
  ): Side | null =>
    figures && {
      text: level?.text ?? "",
      rules: measurement.rules,
      rulesVersion: measurement.rulesVersion,
      game: gameOf(measurement, played),
      tries: figures.tries,
      figure: describeSide(figures),
      summary: `${describeSide(figures)}${measurement.endless ? "" : " lost"}; ${describeLosses(figures, measurement.endless).replace(/^none$/, "no deaths")}`,
      deaths: figures.deaths,
    };
  const levels = comparison.levels.map((level, index): HtmlLevel => {
    const pair = pairs[index];
    const [was, is] = [pair.was && olds.get(pair.was), pair.is && news.get(pair.is)];
    const sides = {
      before: sideOf(before, pair.was, level.before, was),
      after: sideOf(after, pair.is, level.after, is),
    };
    return { ...level, note: noteOf(level), ...sides, ...exampleOf(level, was, is) };
  });
  const missed = levels.filter(({ example }, index) => seeds[index] !== undefined && !example);
  for (const why of new Set(missed.map(({ noExample }) => noExample)))
    complain(`the report lacks an example: ${why}`);

  const { game, title, bot, endless } = after;
  const words = {
    heading: headingOf(comparison),
    headline: headlineOf(comparison),
    caveat: caveatOf(comparison),
  };
  return {
    game,
    title,
    bot,
    endless,
    allow,
    failed,
    ...words,
    ruleChanges: ruleChangesOf(comparison),
    levels,
    games: drawn,
  };
}

function exampleOf(
  { verdict }: LevelChange,
  was: Rerun | undefined,
  is: Rerun | undefined,
): Pick<HtmlLevel, "example" | "noExample"> {
  const none = (noExample: string) => ({ example: null, noExample });
  if (!was || !is) {
    const hasChanged = verdict === "harder" || verdict === "easier";
    return hasChanged ? none("no seed that both sides played turned out that way") : { example: null };
  }
  if ("fault" in was) return none(`the try before cannot be played again: ${was.fault}`);
  if ("fault" in is) return none(`the try after cannot be played again: ${is.fault}`);
  return { example: { seed: was.replay.seed, before: was.replay, after: is.replay } };
}
