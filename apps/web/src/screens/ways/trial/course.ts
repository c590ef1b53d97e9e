import {
  type GameDefinition,
  type Level,
  levelTitle,
  optionsOfReplay,
  type Replay,
  type RuleValues,
  rulesOf,
  runOf,
} from "@tick-arcade/core";
import { type BestRun, bestRunsOf } from "../../../storage/best-runs.ts";
import { ownLevelsCategory } from "../../../storage/category.ts";
import { gameId } from "../../catalog.ts";

/** A level to race. The seed is 1 unless it is given, so that everyone meets the same enemies. */
export interface CourseOptions {
  level: Level;
  rules?: RuleValues | undefined;
  rulesVersion?: number | undefined;
  seed?: number | undefined;
  /** By default the level's own. */
  title?: string | undefined;
}

/** The oldest rules version that plays as this one does for one player, so that times outlast the others. */
function oldestAlike(definition: GameDefinition, version: number): number {
  const usual = rulesOf(definition, version);
  const isAlike = (older: number) =>
    Object.entries(rulesOf(definition, older)).every(
      ([name, rule]) => rule.twoPlayersOnly || rule.default === usual[name]?.default,
    );
  return Math.min(
    version,
    ...Object.keys(definition.olderRules ?? {})
      .map(Number)
      .filter(isAlike),
  );
}

/** Works out what tells a course from all others. */
export function courseOf(definition: GameDefinition, given: CourseOptions) {
  const { level, seed = 1 } = given;
  const rulesVersion = oldestAlike(definition, given.rulesVersion ?? definition.rulesVersion);
  const usual = rulesOf(definition, rulesVersion);
  const changed = Object.entries(given.rules ?? {}).filter(
    ([name, value]) => !usual[name]?.twoPlayersOnly && usual[name]?.default !== value,
  );
  const changedRules = Object.fromEntries(changed.sort());
  const place = definition.campaign().findIndex(({ text }) => text === level.text);
  const title =
    given.title || levelTitle(definition, level) || (place < 0 ? "Untitled" : `Level ${place + 1}`);
  return {
    definition,
    title,
    /** In the shipped campaign, from 0; -1 for any other level. */
    place,
    key: ownLevelsCategory(title, [level.text, changed, rulesVersion, seed]).key,
    /** The rules that are not the usual ones. */
    changedRules,
    run: runOf(definition, { levels: [level], rules: changedRules, rulesVersion, seed }),
  };
}

/** One level under one set of rules and one seed: what times must share to be compared. */
export type Course = ReturnType<typeof courseOf>;

/** The course that a replay begins on. Throws a `ReplayError` if the game cannot play it. */
export function courseOfReplay(definition: GameDefinition, replay: Replay, title?: string): Course {
  const { levels, rules, rulesVersion, seed } = optionsOfReplay(definition, replay);
  return courseOf(definition, { level: levels[0], rules, rulesVersion, seed, title });
}

/** The best run that this browser has of a course. */
export function bestRunOf({ definition, key }: Course): BestRun | undefined {
  return bestRunsOf(gameId(definition)).find((run) => run.key === key);
}

/** Ticks as seconds to a hundredth, with minutes before them from one minute on. */
export function raceTime(ticks: number, { ticksPerSecond }: GameDefinition): string {
  const hundredths = Math.round((ticks * 100) / ticksPerSecond);
  const minutes = Math.floor(hundredths / 6000);
  const seconds = ((hundredths % 6000) / 100).toFixed(2);
  return minutes > 0 ? `${minutes}:${seconds.padStart(5, "0")}` : seconds;
}
