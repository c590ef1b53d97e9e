import { closestMatch } from "leven";

/** The one of `names` that was most likely meant: one that holds the word given, if any does. */
export function nearestName(given: string, names: readonly string[]): string | undefined {
  const word = given.slice(0, 100).toLowerCase();
  const plain = names.map((name) => name.toLowerCase());
  const holding = plain.filter((name) => name.includes(word));
  return names[plain.indexOf(closestMatch(word, holding.length > 0 ? holding : plain) ?? "")];
}

/**
 * Throws a `RangeError` for a key of `given` that is not among the `known`. Types would catch such a slip, but most
 * mods are plain JavaScript. `refusal` opens the message, as "a mod has no" does.
 */
export function refuseUnknown(refusal: string, given: object, known: readonly string[]): void {
  const unknown = Object.keys(given).find((name) => !known.includes(name));
  if (unknown === undefined) return;
  throw new RangeError(
    `${refusal} ${JSON.stringify(unknown)}; the nearest is ${nearestName(unknown, known)}`,
  );
}
