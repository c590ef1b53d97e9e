import type { Game, GameDefinition, Level, Tag } from "@tick-arcade/core";
import { defineQuery, Position } from "@tick-arcade/core/engine";

/** A power or a counter. */
export type Counter = GameDefinition["counters"][number];

/** The query for all entities. The players come first. */
export const everything: ReturnType<typeof defineQuery> = /* @__PURE__ */ defineQuery(Position);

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

const tagged = new WeakMap<GameDefinition["prefabs"], Map<string, ReadonlySet<string>>>();

/** The names of a game's kinds that have any of these tags. */
export function kindsTagged({ prefabs }: GameDefinition, ...wanted: Tag[]): ReadonlySet<string> {
  const known = tagged.get(prefabs) ?? new Map<string, ReadonlySet<string>>();
  const key = wanted.join();
  let kinds = known.get(key);
  if (!kinds) {
    kinds = new Set(
      prefabs.filter(({ tags }) => tags.some((tag) => wanted.includes(tag))).map(({ kind }) => kind),
    );
    tagged.set(prefabs, known.set(key, kinds));
  }
  return kinds;
}

/** One of the powers or counters of the shipped game that this one is, or was made from. */
export function counterNamed(definition: GameDefinition, name: string): Counter {
  const { powers, counters } = stockOf(definition);
  return [...powers, ...counters].find((counter) => counter.name === name) as Counter;
}

/** The shipped game that this one was made from, or else itself. */
export function stockOf(definition: GameDefinition): GameDefinition {
  return definition.stock?.() ?? definition;
}

/** Whether the last tick had an event of this type. */
export function happened({ events }: Game, type: string): boolean {
  for (const event of events) if (event.type === type) return true;
  return false;
}

/** So many seconds in a game's ticks, rounded up. */
export function ticksIn({ definition }: Game, seconds: number): number {
  return Math.ceil(seconds * definition.ticksPerSecond);
}
