import type { GameDefinition, GameOptions } from "@tick-arcade/core";

/** A game's options, and how to present it to a learner. Every option may be left out. */
export interface EnvironmentOptions extends Omit<GameOptions, "seed"> {
  /** Ticks that each step plays; 1 by default. */
  readonly frameSkip?: number | undefined;
  /** The chance, at each tick, that the tick before's action is played in place of the new one; 0 by default. */
  readonly stickyActions?: number | undefined;
  /** The playing ticks after which an episode is truncated; an hour's by default. */
  readonly maxTicks?: number | undefined;
  /** Cells of the observation along a tile's side; 1 by default. */
  readonly cellsPerTile?: number | undefined;
}

const OPTIONS = "levels, rules, startLevel, frameSkip, stickyActions, maxTicks, cellsPerTile";
const SECONDS_AN_HOUR = 3600;
const MOST_CELLS_PER_TILE = 16;

/** Fills in the defaults. Throws a `RangeError` for an option that cannot be used. */
export function resolveSettings(
  { ticksPerSecond }: GameDefinition,
  {
    frameSkip = 1,
    stickyActions = 0,
    maxTicks = SECONDS_AN_HOUR * ticksPerSecond,
    cellsPerTile = 1,
    levels,
    rules,
    startLevel,
    ...others
  }: EnvironmentOptions,
) {
  const [unknown] = Object.keys(others);
  if (unknown !== undefined) {
    throw new RangeError(`unknown option "${unknown}"; the options are ${OPTIONS}, and reset takes the seed`);
  }
  expectCount("frameSkip", frameSkip);
  if (maxTicks !== Number.POSITIVE_INFINITY) expectCount("maxTicks", maxTicks);
  expectCount("cellsPerTile", cellsPerTile, MOST_CELLS_PER_TILE);
  if (!(stickyActions >= 0 && stickyActions < 1)) {
    throw new RangeError(
      `stickyActions must be a chance from 0 up to but not including 1, not ${stickyActions}`,
    );
  }
  return { frameSkip, stickyActions, maxTicks, cellsPerTile, game: { levels, rules, startLevel } };
}

function expectCount(name: string, value: number, most = Number.POSITIVE_INFINITY): void {
  if (Number.isInteger(value) && value >= 1 && value <= most) return;
  const range = Number.isFinite(most) ? `from 1 to ${most}` : "of 1 or more";
  throw new RangeError(`${name} must be a whole number ${range}, not ${value}`);
}
