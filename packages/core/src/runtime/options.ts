import type { Level } from "../engine/blueprint.ts";
import { type RuleValues, resolveRules } from "../engine/rule.ts";
import type { GameDefinition, GameOptions } from "./definition.ts";

/** A run's options with every default filled in. They make the same run again. */
export interface ResolvedOptions<L extends Level = Level> {
  readonly seed: number;
  readonly levels: readonly L[];
  readonly rules: RuleValues;
  readonly startLevel: number;
}

export function resolveOptions<L extends Level>(
  definition: GameDefinition<L>,
  { seed = 1, levels = definition.campaign(), rules, startLevel = 1, ...others }: GameOptions<L> = {},
): ResolvedOptions<L> {
  const [unknown] = Object.keys(others);
  if (unknown !== undefined) {
    throw new RangeError(`unknown option "${unknown}"; a game's options are seed, levels, rules, startLevel`);
  }
  if (!Number.isSafeInteger(seed)) throw new RangeError(`the seed must be a whole number, not ${seed}`);
  if (
    !Array.isArray(levels) ||
    levels.length === 0 ||
    !levels.every((level) => isLevelOf(definition, level))
  ) {
    throw new RangeError(`levels must be a list of one or more results of ${definition.name}.parseLevel`);
  }
  if (!Number.isInteger(startLevel) || startLevel < 1 || startLevel > levels.length) {
    throw new RangeError(`startLevel must be from 1 to ${levels.length}, not ${startLevel}`);
  }
  return { seed, levels: [...levels], rules: resolveRules(definition.rules, rules), startLevel };
}

/** The reader that each level is known to satisfy, so that it is tried only once. */
const readers = new WeakMap<Level, unknown>();

function isLevelOf({ parseLevel }: GameDefinition, level: Level): boolean {
  if (readers.get(level) === parseLevel) return true;
  try {
    parseLevel(level.text);
  } catch {
    return false;
  }
  readers.set(level, parseLevel);
  return true;
}
