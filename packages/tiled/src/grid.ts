import type { GridFormat, LegendEntry } from "@tick-arcade/core";
import type { GridGame } from "./classes.ts";
import type { Patch } from "./layers.ts";
import type { Area } from "./objects.ts";
import { CellFaults, type Place, refusal } from "./problems.ts";
import type { TiledMap } from "./shapes.ts";

type Range = GridFormat["sides"];

const isWithin = (size: number, [least, most]: Range) => size >= least && size <= most;

function forEachCell(
  patches: readonly Patch[],
  visit: (place: Place, entry: LegendEntry, layer: string) => void,
): void {
  for (const { layer, x, y, width, cells } of patches)
    cells.forEach((entry, at) => {
      if (entry) visit({ x: x + (at % width), y: y + Math.floor(at / width) }, entry, layer);
    });
}

/** Throws unless a game has levels of this size. */
export function requireSize(
  { name, format: { sides, widths = sides } }: GridGame,
  width: number,
  height: number,
): void {
  if (isWithin(width, widths) && isWithin(height, sides)) return;
  const fault =
    width > widths[1] || height > sides[1]
      ? `over the limit of ${widths[1]} x ${sides[1]}`
      : `under the least size of ${widths[0]} x ${sides[0]}`;
  throw refusal(`the map is ${width} x ${height} cells, ${fault} for ${name}`);
}

/**
 * The cells of a map that are its level. An infinite map keeps the size that it had, which holds each way for as long
 * as all that has a class lies within it, so that sky and pits are not cut off.
 */
export function areaOf(
  map: TiledMap,
  patches: readonly Patch[],
  { sides, widths = sides }: GridFormat,
): Area {
  if (!map.infinite) return { x: 0, y: 0, width: map.width, height: map.height };
  const span = (axis: keyof Place, size: number, allowed: Range) => {
    let [first, last] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
    forEachCell(patches, (place) => {
      first = Math.min(first, place[axis]);
      last = Math.max(last, place[axis]);
    });
    return first >= 0 && last < size && isWithin(size, allowed) ? [0, size] : [first, last - first + 1];
  };
  const [[x, width], [y, height]] = [span("x", map.width, widths), span("y", map.height, sides)];
  return { x, y, width, height };
}

/** Lays patches over each other. Throws a `LevelError` for any cell of theirs that is off the area. */
export function layOut(patches: readonly Patch[], area: Area, empty: LegendEntry) {
  const entries = Array.from({ length: area.height }, () => Array<LegendEntry>(area.width).fill(empty));
  /** The layer that each cell is from, if any. */
  const layers = entries.map((row) => Array<string | undefined>(row.length));
  /** The kinds that a later tile or object has taken the place of. */
  const covered: { place: Place; layer: string | undefined; label: string }[] = [];
  const faults = new CellFaults();
  forEachCell(patches, (place, entry, layer) => {
    const [row, column] = [place.y - area.y, place.x - area.x];
    const below = entries[row]?.[column];
    if (!below)
      return faults.add(layer, place, `"${entry.label}" lies outside the map; move it in, or resize the map`);
    if (below.kind) covered.push({ place, layer: layers[row][column], label: below.label });
    entries[row][column] = entry;
    layers[row][column] = layer;
  });
  faults.refuse();
  return { grid: entries.map((row) => row.map(({ char }) => char).join("")), layers, covered };
}
