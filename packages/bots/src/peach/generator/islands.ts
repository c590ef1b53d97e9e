import type { Spot } from "../../drafting/sketch.ts";
import type { Site, Way } from "./site.ts";

/** How the platforms of one sky look. */
export type IslandStyle = "rock" | "table" | "cloud" | "stone" | "raft";

const WIDTHS: Readonly<Record<IslandStyle, readonly [number, number]>> = {
  rock: [5, 9],
  table: [3, 5],
  cloud: [5, 7],
  stone: [2, 3],
  raft: [4, 6],
};

/** A platform whose top row lies under `y`. */
export function island({ sketch }: Site, left: number, right: number, y: number, style: IslandStyle): void {
  const width = right - left + 1;
  sketch.fill(left, y - 1, right, y - 1, style === "stone" || style === "raft" ? "I" : "#");
  if (style === "table")
    sketch.fill(left + ((width - 1) >> 1), y - 2, right - ((width - 1) >> 1), y - 2, "#");
  if (style === "cloud" && width > 2) sketch.fill(left + 1, y - 2, right - 1, y - 2, "#");
  if (style === "raft" && width > 3) for (const x of [left + 1, right - 1]) sketch.put(x, y - 2, "I");
  if (style !== "rock") return;
  for (let depth = 1, inset = 1; depth < 3 && width - 2 * inset > 1; depth++, inset += width > 7 ? 2 : 1) {
    sketch.fill(left + inset, y - 1 - depth, right - inset, y - 1 - depth, "#");
  }
}

/** A chain of platforms from the first one's near end to the last one's far end. */
export function islands(site: Site, first: Spot, last: Spot, style: IslandStyle): void {
  const { dice, physics, difficulty } = site;
  const way: Way = last.x > first.x ? 1 : -1;
  const length = Math.abs(last.x - first.x) + 1;
  const gap = Math.min(dice.between(2, difficulty > 2 ? 4 : 3), physics.gap);
  const count = Math.max(Math.round((length + gap) / (dice.between(...WIDTHS[style]) + gap)), 1);
  const sway = physics.step > 2 ? dice.pick([0, 0, 1]) : 0;
  const width = Math.ceil((length + gap) / count) - gap;
  const startOf = (at: number) => Math.round(((length - width) * at) / Math.max(count - 1, 1));
  for (let at = 0; at < count; at++) {
    const ends = [first.x + way * startOf(at), first.x + way * (startOf(at) + width - 1)];
    const rise = count > 1 ? Math.round(((last.y - first.y) * at) / (count - 1)) : last.y - first.y;
    const y = first.y + rise + (at % 2 === 1 && at < count - 1 ? sway : 0);
    island(site, Math.min(...ends), Math.max(...ends), y, style);
  }
}

/** An outcrop of rock on the column `wall`, reaching `way` from it, to stand on at `y`. */
export function outcrop({ sketch }: Site, wall: number, way: Way, y: number, width: number): void {
  for (let depth = 1, reach = width; depth <= 3 && reach > 0; depth++, reach -= width > 4 ? 2 : 1) {
    sketch.fill(wall, y - depth, wall + way * (reach - 1), y - depth, "#");
  }
}

/** Harder skies have room for enemies, which stones have not. */
export function pickStyle({ dice, difficulty }: Site): IslandStyle {
  return dice.pick<IslandStyle>([
    "rock",
    "rock",
    "cloud",
    "raft",
    ...(difficulty < 4 ? (["table", "stone"] as const) : []),
  ]);
}
