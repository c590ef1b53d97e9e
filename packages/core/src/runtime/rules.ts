import { quote } from "../engine/quote.ts";
import { numberRule, type Rule, type RuleTable, type RuleValue, type RuleValues } from "../engine/rule.ts";
import { nearestName } from "../engine/unknown-names.ts";
import type { GameDefinition } from "./definition.ts";
import { requireSameCore } from "./same-core.ts";

type HasRules = Pick<
  GameDefinition,
  "name" | "coreVersion" | "rules" | "rulesVersion" | "olderRules" | "lives"
>;

const LIVES = "lives";
const MOST_LIVES = 99;

/** The rule that every game has. */
export function livesRule(lives: number): Rule<number> {
  const range = [1, Math.max(lives, MOST_LIVES)] as const;
  return numberRule(lives, { unit: LIVES }, range, "Lives at the start, which is also the most");
}

/** A table's `lives` if that is the engine's rule. A game can have one of its own by that name. */
export function livesRuleOf({ lives }: RuleTable): Rule<number> | undefined {
  return lives?.unit === LIVES ? (lives as Rule<number>) : undefined;
}

/** A table with `lives` at this default. A default that was changed is no longer one that replays imply. */
export function withLives(rules: RuleTable, lives: number): RuleTable {
  if (!rules.lives) return { lives: livesRule(lives), ...rules };
  const rule = livesRuleOf(rules);
  return rule && rule.default !== lives ? { ...rules, lives: { ...livesRule(lives), frozen: false } } : rules;
}

/** The rules versions that a game can play, oldest first. */
export function playableVersions(definition: HasRules): number[] {
  requireSameCore(definition);
  const { rulesVersion, olderRules } = definition;
  return [...new Set([...Object.keys(olderRules).map(Number), rulesVersion])].sort((a, b) => a - b);
}

/** A game's rules, with the defaults of one version: by default, the newest. Throws a `RangeError`. */
export function rulesOf(definition: HasRules, version = definition.rulesVersion): RuleTable {
  const versions = playableVersions(definition);
  if (!versions.includes(version)) {
    const known = `${definition.name} has rules version ${versions.join(" or ")}`;
    throw new RangeError(`${known}, not ${JSON.stringify(version)}`);
  }
  const table = { ...withLives(definition.rules, definition.lives) };
  for (const [name, value] of Object.entries(definition.olderRules[version] ?? {})) {
    table[name] = { ...table[name], default: value };
  }
  return table;
}

/** Checks rule values against a game's table, and fills in a version's defaults. Throws a `RangeError`. */
export function resolveRules(
  definition: HasRules,
  given: Readonly<Record<string, unknown>> = {},
  version?: number,
): RuleValues {
  const table = rulesOf(definition, version);
  const names = Object.keys(table);
  if (typeof given !== "object" || given === null || Array.isArray(given)) {
    throw new RangeError('rules must be an object of values by name, such as { "lives": 5 }');
  }
  const unknown = Object.keys(given).find((name) => !names.includes(name));
  if (unknown !== undefined) {
    const nearest = nearestName(unknown, names);
    throw new RangeError(`unknown rule ${quote(unknown)}; the nearest in ${definition.name} is ${nearest}`);
  }
  return Object.fromEntries(
    names.map((name) => [name, checked(name, table[name], given[name] ?? table[name].default)]),
  );
}

/** The values that a replay must state: all but frozen rules at their defaults, where no variant has moved those. */
export function rulesToRecord(definition: GameDefinition, values: RuleValues, version: number): RuleValues {
  const table = rulesOf(definition, version);
  const { rules, ruleNames } = definition;
  const moved = [...ruleNames].flatMap(([rule, name]) => (rule.default === rules[name]?.default ? [] : name));
  const isImplied = (name: string) =>
    table[name].frozen && table[name].default === values[name] && !moved.includes(name);
  return Object.fromEntries(Object.entries(values).filter(([name]) => !isImplied(name)));
}

function checked(name: string, { choices, range = [-1e9, 1e9], scale }: Rule, value: unknown): RuleValue {
  const [min, max] = range;
  const isNumber = scale === undefined ? Number.isInteger : Number.isFinite;
  const allowed = choices
    ? choices.find((choice) => choice === value)
    : isNumber(value) && Number(value) >= min && Number(value) <= max
      ? Number(value)
      : undefined;
  if (allowed !== undefined) return allowed;
  const sort = scale === undefined ? "a whole number" : "a number";
  const expected = choices ? `one of ${choices.join(", ")}` : `${sort} from ${min} to ${max}`;
  const shown = typeof value === "string" ? quote(value) : typeof value === "number" ? value : typeof value;
  throw new RangeError(`the rule ${name} must be ${expected}, not ${shown}`);
}
