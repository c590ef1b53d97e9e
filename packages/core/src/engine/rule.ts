import { nextSlot } from "./slots.ts";
import { refuseUnknown } from "./unknown-names.ts";

/** What a rule can be set to. */
export type RuleValue = string | number;

/** A setting that changes how a game plays: one of some `choices`, or a number in a `range`. */
export interface Rule<Value extends RuleValue = RuleValue> {
  readonly description: string;
  /** What the value counts, such as "cells a second". */
  readonly unit?: string;
  readonly default: Value;
  readonly choices?: readonly Value[];
  readonly range?: readonly [min: number, max: number];
  /** Lets the value be a decimal: systems get it times `scale`, rounded. Otherwise it must be whole. */
  readonly scale?: number;
  /** Promises that the default never changes within a rules version, so that replays can leave it out. */
  readonly frozen?: boolean;
  /** Promises that it changes nothing in a run for one. */
  readonly twoPlayersOnly?: boolean;
  /**
   * Where each world keeps its value. A spread leaves it out, since that makes another rule.
   * @internal
   */
  readonly index?: number;
}

/** A game's rules, by name. */
export type RuleTable = Readonly<Record<string, Rule>>;

/** A value for each rule of a table, in the rule's own unit. */
export type RuleValues<Table extends RuleTable = RuleTable> = {
  readonly [Name in keyof Table]: Table[Name]["default"];
};

/** Gives a rule's value in a run, as systems use it: scaled and whole. */
export type ReadRule = <Value extends RuleValue>(rule: Rule<Value>) => Value;

/** A number that is either fixed or a rule. */
export type Amount = number | Rule<number>;

/** A unit that rules are given in, and its size in the state's own unit if that is another. */
export type Unit = Pick<Rule, "unit" | "scale">;

export const TICKS: Unit = { unit: "ticks" };
export const POINTS: Unit = { unit: "points" };

type Limits<Value extends RuleValue> = Omit<Rule<Value>, "description" | "default">;

/** Defines a rule. List it in the `rules` of a game or a mod, then use `world.rule`. */
export function defineRule(description: string, value: number, limits?: Limits<number>): Rule<number>;
export function defineRule<Value extends string>(
  description: string,
  value: Value,
  limits: Limits<Value>,
): Rule<Value>;
export function defineRule(description: string, value: RuleValue, limits: Limits<RuleValue> = {}): Rule {
  refuseUnknown("a rule has no", limits, ["unit", "choices", "range", "scale", "frozen"]);
  return numbered({ description, default: value, ...limits });
}

/** A row of a shipped game's table. */
export function numberRule(
  value: number,
  { unit, scale }: Unit,
  range: readonly [min: number, max: number],
  description: string,
): Rule<number> {
  return numbered({ description, unit, scale, default: value, range, frozen: true });
}

function numbered<Value extends RuleValue>(rule: Rule<Value>): Rule<Value> {
  return Object.defineProperty(rule, "index", { value: nextSlot("rule") });
}

/** What something is worth. */
export function pointsRule(value: number, what: string): Rule<number> {
  return numberRule(value, POINTS, [0, 100_000], `The score for ${what}`);
}

/** Reads every rule as its default. */
export const readDefault: ReadRule = (rule) => scaled(rule, rule.default);

/**
 * Reads a table's rules as `values`, each rounded once, here. An `earlier` rule reads as the one that has taken
 * its name, and any other as its default.
 */
export function ruleReader(
  table: RuleTable,
  values: RuleValues,
  earlier: ReadonlyMap<Rule, string>,
): ReadRule {
  const byRule = new Map<Rule, RuleValue>();
  for (const [rule, name] of earlier) if (name in table) byRule.set(rule, scaled(rule, values[name]));
  for (const [name, rule] of Object.entries(table)) byRule.set(rule, scaled(rule, values[name]));
  const byIndex: (RuleValue | undefined)[] = [];
  for (const [{ index }, value] of byRule) if (index !== undefined) byIndex[index] = value;
  return <Value extends RuleValue>(rule: Rule<Value>) =>
    ((rule.index === undefined ? byRule.get(rule) : byIndex[rule.index]) ?? readDefault(rule)) as Value;
}

function scaled<Value extends RuleValue>({ scale }: Rule<Value>, value: Value): Value {
  const read = scale === undefined ? value : Math.round(Number(value) * scale);
  // V8 may hold even a whole number as a float, and then does all that follows from it in floats.
  return (typeof read === "number" && read === (read | 0) ? read | 0 : read) as Value;
}
