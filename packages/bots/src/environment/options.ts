import { describeValue, type GameOptions } from "@tick-arcade/core";
import { DEFAULT_DIFFICULTY, MAX_DIFFICULTY } from "../generator/generate.ts";
import { expectKnownOptions, expectSwitch } from "../known-options.ts";

/** A game's options, and how to present it to a learner. Every option may be left out. */
export interface EnvironmentOptions extends Omit<GameOptions, "seed" | "players"> {
  /** Ticks that each step plays; 1 by default. */
  readonly frameSkip?: number | undefined;
  /** The chance, at each tick, that the tick before's action is played in place of the new one; 0 by default. */
  readonly stickyActions?: number | undefined;
  /** The playing ticks after which an episode is truncated; by default they follow the levels. */
  readonly maxTicks?: number | undefined;
  /** Cells of the observation along a tile's side; 1 by default. */
  readonly cellsPerTile?: number | undefined;
  /** Shows only so many tiles round the player, or with `false` all. A game of large levels has a window by default. */
  readonly window?: readonly [columns: number, rows: number] | false | undefined;
  /** Puts the top row first in the observation, as in a picture. Off by default. */
  readonly topRowFirst?: boolean | undefined;
  /** Holds eight cells in each byte of the observation, the first in the highest bit. Off by default. */
  readonly packed?: boolean | undefined;
  /** Adds `vector` to each result. Off by default. */
  readonly vector?: boolean | undefined;
  /** `"few"` has one direction at a time, no Retry, and one click that finds its own target. `"all"` by default. */
  readonly actions?: "all" | "few" | undefined;
  /** What the reward is the change of; the score by default. */
  readonly reward?: "score" | "progress" | undefined;
  /** Keeps each episode's inputs, for `toReplay`. Off by default. */
  readonly record?: boolean | undefined;
  /** For speed: every step refills one result and one observation, so copy what you keep. Off by default. */
  readonly reuseResult?: boolean | undefined;
  /** In place of `levels`: each episode is one generated level, with a seed from the first to the last. */
  readonly levelSeeds?: readonly [first: number, last: number] | undefined;
  /** Of the generated levels, as for `generateLevel`. A range is dealt out over the levels' seeds, in turn. */
  readonly difficulty?: number | readonly [first: number, last: number] | undefined;
  readonly generatorVersion?: number | undefined;
}

/** What `reset` may be told besides the seed. */
export interface ResetOptions {
  /** The level to begin at: one of `levelSeeds`, or without those a level's number from 1. */
  readonly level?: number | undefined;
}

// biome-ignore format: a list
const OPTIONS = [
  "levels", "rules", "rulesVersion", "startLevel", "levelSeeds", "difficulty", "generatorVersion",
  "frameSkip", "stickyActions", "maxTicks", "cellsPerTile", "window", "topRowFirst", "packed", "vector",
  "actions", "reward", "record", "reuseResult",
];
const MOST_CELLS_PER_TILE = 16;
const LARGEST_WINDOW = 256;

/** Fills in the defaults. Throws a `RangeError` for an option that cannot be used. */
export function resolveSettings(options: EnvironmentOptions) {
  if (options && Object.hasOwn(options, "seed"))
    throw new RangeError('unknown option "seed"; reset takes the seed');
  expectKnownOptions(options, OPTIONS, "{ frameSkip: 4 }");
  const {
    frameSkip = 1,
    stickyActions = 0,
    maxTicks,
    cellsPerTile = 1,
    window,
    topRowFirst = false,
    packed = false,
    vector = false,
    actions = "all",
    reward = "score",
    record = false,
    reuseResult = false,
    levels,
    rules,
    rulesVersion,
    startLevel,
    levelSeeds,
    difficulty,
    generatorVersion,
  } = options;
  const switches = { topRowFirst, packed, vector, record, reuseResult };
  for (const [name, value] of Object.entries(switches)) expectSwitch(name, value);
  expectChoice("actions", actions, ["all", "few"]);
  expectChoice("reward", reward, ["score", "progress"]);
  if (window !== undefined && window !== false && !isPairWithin(window, LARGEST_WINDOW)) {
    throw new RangeError(
      `window must be false, or columns and rows from 1 to ${LARGEST_WINDOW}, such as [25, 15], not ${JSON.stringify(window)}`,
    );
  }
  expectCount("frameSkip", frameSkip);
  if (maxTicks !== undefined && maxTicks !== Number.POSITIVE_INFINITY) expectCount("maxTicks", maxTicks);
  expectCount("cellsPerTile", cellsPerTile, MOST_CELLS_PER_TILE);
  if (!(typeof stickyActions === "number" && stickyActions >= 0 && stickyActions < 1)) {
    throw new RangeError(
      `stickyActions must be a chance from 0 up to but not including 1, not ${describeValue(stickyActions)}`,
    );
  }
  if (levelSeeds === undefined && (difficulty ?? generatorVersion) !== undefined) {
    throw new RangeError(
      "difficulty and generatorVersion are for generated levels: give levelSeeds too, such as [1, 200]",
    );
  }
  if (levelSeeds !== undefined && (levels ?? startLevel) !== undefined) {
    throw new RangeError("levelSeeds takes the place of levels and startLevel: give one or the other");
  }
  if (levelSeeds !== undefined && !isRange(levelSeeds)) {
    throw new RangeError(
      `levelSeeds must be a first and a last whole number, such as [1, 200], not ${JSON.stringify(levelSeeds)}`,
    );
  }
  const difficulties = difficulty ?? DEFAULT_DIFFICULTY;
  const range = typeof difficulties === "number" ? ([difficulties, difficulties] as const) : difficulties;
  if (!isPairWithin(range, MAX_DIFFICULTY) || !isRange(range)) {
    throw new RangeError(
      `difficulty must be a whole number from 1 to ${MAX_DIFFICULTY}, or a first and a last, not ${JSON.stringify(difficulty)}`,
    );
  }
  const game = { levels, rules, rulesVersion, startLevel };
  return {
    frameSkip,
    stickyActions,
    maxTicks,
    cellsPerTile,
    window,
    actions,
    reward,
    ...switches,
    game,
    levelSeeds,
    difficulties: range,
    generator: { generatorVersion, rules, rulesVersion },
  };
}

/** The options with their defaults. */
export type Settings = ReturnType<typeof resolveSettings>;

function isRange(seeds: readonly number[]): boolean {
  return (
    Array.isArray(seeds) && seeds.length === 2 && seeds.every(Number.isSafeInteger) && seeds[0] <= seeds[1]
  );
}

function isPairWithin(pair: readonly number[], most: number): boolean {
  const isWithin = (value: number) => Number.isInteger(value) && value >= 1 && value <= most;
  return Array.isArray(pair) && pair.length === 2 && pair.every(isWithin);
}

function expectChoice(name: string, value: string, choices: readonly string[]): void {
  if (choices.includes(value)) return;
  throw new RangeError(
    `${name} must be ${choices.map(describeValue).join(" or ")}, not ${describeValue(value)}`,
  );
}

function expectCount(name: string, value: number, most = Number.POSITIVE_INFINITY): void {
  if (Number.isInteger(value) && value >= 1 && value <= most) return;
  const range = Number.isFinite(most) ? `from 1 to ${most}` : "of 1 or more";
  throw new RangeError(`${name} must be a whole number ${range}, not ${describeValue(value)}`);
}
