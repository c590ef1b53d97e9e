import { CORE_VERSION } from "./version.ts";

/**
 * Worlds find components, counters and queries by number, which is far quicker than by name. A program can
 * hold two copies of this package, so the numbers are given out in one place that all copies share.
 */
interface Registry {
  readonly taken: Record<"component" | "counter" | "query" | "rule", number>;
  readonly builtIn: Map<string, unknown>;
}

const KEY = Symbol.for(`tick-arcade.slots ${CORE_VERSION}`);
// biome-ignore lint/style/noRestrictedGlobals: no state or hash depends on these numbers
const realm: typeof globalThis & { [KEY]?: Registry } = globalThis;
realm[KEY] ??= { taken: { component: 0, counter: 0, query: 0, rule: 0 }, builtIn: new Map() };
const { taken, builtIn } = realm[KEY];

/** A number that nothing else of this sort has. */
export function nextSlot(sort: keyof Registry["taken"]): number {
  return taken[sort]++;
}

/** What `make` gave in the first copy of this package to ask for `key`. */
export function sameInEveryCopy<Thing>(key: string, make: () => Thing): Thing {
  if (!builtIn.has(key)) builtIn.set(key, make());
  return builtIn.get(key) as Thing;
}
