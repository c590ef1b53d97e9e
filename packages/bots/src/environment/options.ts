import type { GameOptions } from "@tick-arcade/core";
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
  /** For speed: every step refills one result and one observation, so copy what you keep. Off by default. */
  readonly reuseResult?: boolean | undefined;
  /** In place of `levels`: each episode is one generated level, with a seed from the first to the last. */
  readonly levelSeeds?: readonly [first: number, last: number] | undefined;
  /** Of the generated levels, as for `generateLevel`. */
  readonly difficulty?: number | undefined;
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
  "frameSkip", "stickyActions", "maxTicks", "cellsPerTile", "reuseResult",
];
const MOST_CELLS_PER_TILE = 16;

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
    reuseResult = false,
    levels,
    rules,
    rulesVersion,
    startLevel,
    levelSeeds,
    difficulty,
    generatorVersion,
  } = options;
  expectSwitch("reuseResult", reuseResult);
  expectCount("frameSkip", frameSkip);
  if (maxTicks !== undefined && maxTicks !== Number.POSITIVE_INFINITY) expectCount("maxTicks", maxTicks);
  expectCount("cellsPerTile", cellsPerTile, MOST_CELLS_PER_TILE);
  if (!(stickyActions >= 0 && stickyActions < 1)) {
    throw new RangeError(
      `stickyActions must be a chance from 0 up to but not including 1, not ${stickyActions}`,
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
  const game = { levels, rules, rulesVersion, startLevel };
  return {
    frameSkip,
    stickyActions,
    maxTicks,
    cellsPerTile,
    reuseResult,
    game,
    levelSeeds,
    generator: { difficulty, generatorVersion, rules, rulesVersion },
  };
}

/** The options with their defaults. */
export type Settings = ReturnType<typeof resolveSettings>;

function isRange(seeds: readonly number[]): boolean {
  return (
    Array.isArray(seeds) && seeds.length === 2 && seeds.every(Number.isSafeInteger) && seeds[0] <= seeds[1]
  );
}

function expectCount(name: string, value: number, most = Number.POSITIVE_INFINITY): void {
  if (Number.isInteger(value) && value >= 1 && value <= most) return;
  const range = Number.isFinite(most) ? `from 1 to ${most}` : "of 1 or more";
  throw new RangeError(`${name} must be a whole number ${range}, not ${value}`);
}
