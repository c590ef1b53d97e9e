import type { Level } from "../engine/blueprint.ts";
import { describeValue } from "../engine/quote.ts";
import type { RuleValues } from "../engine/rule.ts";
import type { GameDefinition, GameOptions } from "./definition.ts";
import { resolveRules } from "./rules.ts";

/** A run's options with every default filled in. They make the same run again. */
export interface ResolvedOptions<L extends Level = Level> {
  readonly seed: number;
  readonly levels: readonly L[];
  /** Every rule of the game, in its own unit. */
  readonly rules: RuleValues;
  readonly startLevel: number;
  readonly rulesVersion: number;
  readonly players: number;
}

export function resolveOptions<L extends Level>(
  definition: GameDefinition<L>,
  {
    seed = 1,
    levels = definition.campaign(),
    rules,
    startLevel = 1,
    rulesVersion = definition.rulesVersion,
    players = 1,
    ...others
  }: GameOptions<L> = {},
): ResolvedOptions<L> {
  const [unknown] = Object.keys(others);
  if (unknown !== undefined) {
    const known = "seed, levels, rules, startLevel, rulesVersion, players";
    throw new RangeError(`unknown option "${unknown}"; a game's options are ${known}`);
  }
  if (!Number.isSafeInteger(seed))
    throw new RangeError(`the seed must be a whole number, not ${describeValue(seed)}`);
  if (
    !Array.isArray(levels) ||
    levels.length === 0 ||
    !levels.every((level) => isLevelOf(definition, level))
  ) {
    throw new RangeError(`levels must be a list of one or more results of ${definition.name}.parseLevel`);
  }
  if (!Number.isInteger(startLevel) || startLevel < 1 || startLevel > levels.length) {
    throw new RangeError(`startLevel must be from 1 to ${levels.length}, not ${describeValue(startLevel)}`);
  }
  checkPlayers(definition, players);
  const values = resolveRules(definition, rules, rulesVersion);
  return { seed, levels: [...levels], rules: values, startLevel, rulesVersion, players };
}

function checkPlayers({ name, mods, maxPlayers = 1 }: GameDefinition, players: number): void {
  if (Number.isInteger(players) && players >= 1 && players <= maxPlayers) return;
  const game = mods.length > 0 ? `${name} with ${mods.join(", ")}` : name;
  if (maxPlayers === 1 && players === 2) {
    throw new RangeError(`${game} is written for one player, not two: it does not say maxPlayers: 2`);
  }
  const allowed = maxPlayers === 1 ? "1" : `from 1 to ${maxPlayers}`;
  throw new RangeError(`players must be ${allowed} in ${game}, not ${JSON.stringify(players)}`);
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
