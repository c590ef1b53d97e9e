import type { GameDefinition } from "@tick-arcade/core";
import { orchard } from "./orchard/index.ts";
import { pacmen } from "./pacmen/index.ts";
import { peach } from "./peach/index.ts";
import type { Specialist } from "./specialist.ts";
import { stars } from "./stars/index.ts";
import { readsLikeStock } from "./stock.ts";

const specialists: Readonly<Record<string, Specialist>> = { peach, pacmen, stars, orchard };

/** What is known of the shipped game that this one is, or was made from. */
export function specialistOf(definition: GameDefinition): Specialist | undefined {
  const name = definition.stock?.().name ?? "";
  return Object.hasOwn(specialists, name) && readsLikeStock(definition) ? specialists[name] : undefined;
}

/** One part of that. Throws a `RangeError` that says which games have such a `what`. */
export function partFor<Part extends keyof Specialist>(
  definition: GameDefinition,
  part: Part,
  what: string,
): NonNullable<Specialist[Part]> {
  const found = specialistOf(definition)?.[part];
  if (found) return found;
  const names = Object.keys(specialists).filter((name) => specialists[name][part]);
  throw new RangeError(`there is no ${what} for "${definition.name}", only for: ${names.join(", ")}`);
}
