import { hashText } from "../engine/hash.ts";
import type { RuleValues } from "../engine/rule.ts";
import type { GameDefinition, GameOptions } from "./definition.ts";
import { resolveOptions } from "./options.ts";
import { rulesToRecord } from "./rules.ts";

/**
 * All that decides how a game plays, apart from its inputs. It is plain data that survives JSON, so it can be stored
 * or sent; `startRun` makes the game from it. A replay is a run with its inputs.
 */
export interface Run {
  readonly game: string;
  readonly rulesVersion: number;
  /** A frozen rule at its default is left out. */
  readonly rules: RuleValues;
  /** The names of the mods that it needs, if any. */
  readonly mods?: readonly string[];
  /** Each level's text. */
  readonly levels: readonly string[];
  /** Each level's title, if any has one. Titles are only shown: no replay file or fingerprint covers them. */
  readonly titles?: readonly string[];
  readonly startLevel: number;
  /** How many play, if more than one. */
  readonly players?: number;
  readonly seed: number;
}

/** The run that `createGame` would start with these options. Throws a `RangeError` for one that it cannot take. */
export function runOf(definition: GameDefinition, options?: GameOptions): Run {
  const { seed, levels, rules, rulesVersion, startLevel, players } = resolveOptions(definition, options);
  const { name, mods } = definition;
  return {
    game: name,
    rulesVersion,
    rules: rulesToRecord(definition, rules, rulesVersion),
    ...(mods.length > 0 && { mods }),
    levels: levels.map(({ text }) => text),
    ...(levels.some(({ title }) => title) && { titles: levels.map(({ title = "" }) => title) }),
    startLevel,
    ...(players > 1 && { players }),
    seed,
  };
}

/** Sixteen hex digits that are equal for equal runs, so that two copies can tell whether they will play alike. */
export function fingerprint(run: Run): string {
  const { game, rulesVersion, mods = [], levels, startLevel, players = 1, seed } = run;
  const rules = Object.entries(run.rules).sort(([a], [b]) => (a < b ? -1 : 1));
  return hashText(JSON.stringify([game, rulesVersion, rules, mods, levels, startLevel, players, seed]));
}
