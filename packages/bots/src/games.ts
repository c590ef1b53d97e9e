import type { Game, GameDefinition, Level } from "@tick-arcade/core";

/** Another run with the same options, at its start. It can restore the first one's snapshots. */
export function freshCopy({ definition, options }: Game): Game {
  return definition.create(options);
}

/** The level in play. An endless game counts on past its last. */
export function levelInPlay({ options: { levels }, level }: Game): Level {
  return levels[Math.min(level, levels.length) - 1];
}

/** Whether the level in play has just been won. */
export function isCleared({ phase }: Game): boolean {
  return phase === "won" || phase === "level-complete";
}

/** A game's row of a table by name. Throws a `RangeError` that says which games have a `what`. */
export function rowFor<Row>(
  table: Readonly<Record<string, Row>>,
  { name }: GameDefinition,
  what: string,
): Row {
  if (Object.hasOwn(table, name)) return table[name];
  throw new RangeError(`there is no ${what} for "${name}", only for: ${Object.keys(table).join(", ")}`);
}

/** Whether the last tick had an event of this type. */
export function happened({ events }: Game, type: string): boolean {
  for (const event of events) if (event.type === type) return true;
  return false;
}
