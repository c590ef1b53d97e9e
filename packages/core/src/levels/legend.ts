import type { Prefab } from "../engine/prefab.ts";
import { quote } from "../engine/quote.ts";
import type { TileSet } from "../engine/tile-set.ts";
import type { LegendEntry } from "./grid.ts";

/** A legend, and after it a row for each tile and each kind that has a level character and no row yet. */
export function legendWith(
  legend: readonly LegendEntry[],
  prefabs: readonly Prefab[],
  tiles: TileSet,
): LegendEntry[] {
  const rows = [...legend];
  const add = (name: string, entry: LegendEntry) => {
    const { char, kind, tile } = entry;
    if (rows.some((row) => row.char === char && (kind ? row.kind === kind : row.tile === tile))) return;
    if (!/^[!-~]$/.test(char)) {
      throw new RangeError(
        `the char of ${quote(name)} must be one visible ASCII character, not ${quote(char)}`,
      );
    }
    // Level files read alike in either letter case.
    const taken = rows.find((row) => row.char.toLowerCase() === char.toLowerCase());
    if (taken) throw new RangeError(`the char ${quote(char)} of ${quote(name)} is taken by ${taken.label}`);
    rows.push(entry);
  };
  tiles.names.forEach((tile, code) => {
    const { char, label = tile } = tiles.rows[code];
    if (char !== undefined) add(tile, { char, label, tile });
  });
  for (const { name, char, label, tags, unique } of prefabs) {
    const role =
      unique || tags.includes("player") ? { unique: true } : tags.includes("goal") && { goal: true };
    if (char !== undefined) add(name, { char, label, kind: name, ...role });
  }
  return rows;
}
