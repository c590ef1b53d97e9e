import type { MeasuredLevel } from "../measure/measurement.ts";

/** One level on both sides, or on one if it was added or removed. */
export interface Pair {
  readonly was: MeasuredLevel | undefined;
  readonly is: MeasuredLevel | undefined;
}

/** What makes two levels the same one, the surest first. Twins in text or title are told apart by the next field. */
const LIKENESSES = [
  ["text", "name"],
  ["text", "title"],
  ["text"],
  ["title", "name"],
  ["title"],
  ["name"],
  ["stem"],
] as const;

/** A level that is converted to a map keeps its name, but for the ending. */
function fieldOf(level: MeasuredLevel, field: (typeof LIKENESSES)[number][number]): string {
  return field === "stem" ? level.name.replace(/\.\w+$/, "") : level[field];
}

/** Pairs levels by text, then title, then name. The pairs are in the order of `after`, and then those removed. */
export function pairLevels(before: readonly MeasuredLevel[], after: readonly MeasuredLevel[]): Pair[] {
  const partners = new Map<MeasuredLevel, MeasuredLevel>();
  const unpaired = new Set(before);
  for (const fields of LIKENESSES) {
    const keyOf = (level: MeasuredLevel) => JSON.stringify(fields.map((field) => fieldOf(level, field)));
    const waiting = new Map<string, MeasuredLevel[]>();
    for (const level of unpaired) {
      if (fields.some((field) => fieldOf(level, field) === "")) continue;
      const alike = waiting.get(keyOf(level)) ?? [];
      alike.push(level);
      waiting.set(keyOf(level), alike);
    }
    for (const level of after) {
      const partner = partners.has(level) ? undefined : waiting.get(keyOf(level))?.shift();
      if (!partner) continue;
      partners.set(level, partner);
      unpaired.delete(partner);
    }
  }
  return [
    ...after.map((is) => ({ was: partners.get(is), is })),
    ...[...unpaired].map((was) => ({ was, is: undefined })),
  ];
}
