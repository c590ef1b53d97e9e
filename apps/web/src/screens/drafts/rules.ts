import {
  type GameDefinition,
  type LegendEntry,
  type RuleValue,
  type RuleValues,
  resolveRules,
} from "@tick-arcade/core";
import { capitalised } from "../../ui/words.ts";

/** A rule's name in words: "Rise ticks" for `riseTicks`. */
export function ruleLabel(name: string): string {
  return capitalised(name.replace(/([a-z\d])([A-Z])|[-_]/g, "$1 $2").toLowerCase());
}

/** Changed rules with one more set, or unset. A default is no change, and with no change left there are none. */
export function withRule(
  game: GameDefinition,
  rules: RuleValues | undefined,
  name: string,
  value: RuleValue | undefined,
) {
  const entries = Object.entries({ ...rules, [name]: value }).filter(
    (entry): entry is [string, RuleValue] =>
      entry[1] !== undefined && entry[1] !== game.rules[entry[0]]?.default,
  );
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** The names among these rules that the game does not have, as when a mod has changed since they were set. */
export function strayRules(game: GameDefinition, rules: RuleValues = {}): string[] {
  return Object.keys(rules).filter((name) => !Object.hasOwn(game.rules, name));
}

/** Why the game cannot be played under these rules, if it cannot: a link's may be wrong, or a mod changed. */
export function rulesFault(game: GameDefinition, rules: RuleValues | undefined): string | undefined {
  try {
    if (rules) resolveRules(game, rules);
    return undefined;
  } catch (error) {
    if (error instanceof RangeError) return error.message;
    throw error;
  }
}

/** Whether play takes the cells of this sort in turn, under a draft's rules. */
export function isOrdered({ ordered = false }: LegendEntry, rules: RuleValues = {}): boolean {
  return typeof ordered === "function" ? ordered(rules) : ordered;
}
