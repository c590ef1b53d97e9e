/** What a rule can be set to. */
export type RuleValue = string | number;

/** A setting that changes how a game plays: one of some `choices`, or a whole number in a `range`. */
export interface Rule<Value extends RuleValue = RuleValue> {
  readonly description: string;
  readonly default: Value;
  readonly choices?: readonly Value[];
  readonly range?: readonly [min: number, max: number];
}

/** A game's rules, by name. */
export type RuleTable = Readonly<Record<string, Rule>>;

/** A value for each rule of a table. */
export type RuleValues<Table extends RuleTable = RuleTable> = {
  readonly [Name in keyof Table]: Table[Name]["default"];
};

/** Checks the given values against the table and fills in the defaults. Throws a `RangeError`. */
export function resolveRules(table: RuleTable, given: Readonly<Record<string, unknown>> = {}): RuleValues {
  const names = Object.keys(table);
  for (const name of Object.keys(given)) {
    if (names.includes(name)) continue;
    const known = names.length > 0 ? `the rules are ${names.join(", ")}` : "this game has none";
    throw new RangeError(`unknown rule ${JSON.stringify(name)}; ${known}`);
  }
  return Object.fromEntries(
    names.map((name) => [name, checked(name, table[name], given[name] ?? table[name].default)]),
  );
}

function checked(name: string, { choices, range = [-1e9, 1e9] }: Rule, value: unknown): RuleValue {
  const [min, max] = range;
  const allowed = choices
    ? choices.find((choice) => choice === value)
    : Number.isInteger(value) && Number(value) >= min && Number(value) <= max
      ? Number(value)
      : undefined;
  if (allowed !== undefined) return allowed;
  const expected = choices ? `one of ${choices.join(", ")}` : `a whole number from ${min} to ${max}`;
  throw new RangeError(`the rule ${name} must be ${expected}, not ${JSON.stringify(value)}`);
}
