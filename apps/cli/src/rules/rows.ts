import { type GameDefinition, rulesOf } from "@tick-arcade/core";

/** What the core allows a rule that states no range. */
const WIDEST_RANGE = [-1e9, 1e9] as const;

/** A row of `arcade rules --json`. */
export type RuleRow = ReturnType<typeof rowsOf>[number];

/** A game's rules, with the defaults of one version. */
export function rowsOf(definition: GameDefinition, version: number | undefined) {
  const table = rulesOf(definition, version);
  return Object.entries(table).map(([name, { description, unit = "", default: value, range, choices }]) => ({
    name,
    description,
    unit,
    default: value,
    ...(choices ? { choices } : { range: range ?? WIDEST_RANGE }),
  }));
}
