import type { Drawing } from "@tick-arcade/core";
import { TileFlag } from "@tick-arcade/core/engine";
import { type Bitmap, blank } from "../../../art/bitmap.ts";
import { type Colour, colour } from "../../../art/palette.ts";
import type { DrawnGame } from "../../drafts/draft.ts";
import { extentOf } from "../../drafts/drawing.ts";

/** The most pixels along a map and across it. A larger level has several cells to a pixel. */
const LONGEST = 512;
const BROADEST = 44;

/** What shows on a map, by tag or by tile flag, and its letter in the palette. Of several in one pixel, the last shows. */
const MARKS: readonly (readonly [string | number, string])[] = [
  [TileFlag.Pickup, "O"],
  ["pickup", "y"],
  [TileFlag.Floor, "D"],
  ["platform", "e"],
  ["spring", "e"],
  [TileFlag.Hurts, "R"],
  ["hazard", "R"],
  ["enemy", "R"],
  ["checkpoint", "L"],
  ["goal", "G"],
  ["player", "w"],
];

/** For each character code, its place among the marks, from 1; or 0 if it does not show. */
function ranksOf({ format, prefabs, tiles }: DrawnGame): Uint8Array {
  const ranks = new Uint8Array(1 << 16);
  for (const { char, kind, tile } of format.legend) {
    const tags: readonly string[] = prefabs.find(({ name }) => name === kind)?.tags ?? [];
    const flags = tile === undefined ? 0 : tiles.flags[tiles.code[tile]];
    ranks[char.charCodeAt(0)] =
      MARKS.findLastIndex(([sign]) => (typeof sign === "string" ? tags.includes(sign) : flags & sign)) + 1;
  }
  return ranks;
}

/** A whole level as a small picture, in which no single thing is lost. */
export function mapPicture(game: DrawnGame, drawing: Drawing): Bitmap {
  const { rows, columns } = extentOf(drawing);
  const [mostAcross, mostDown] = rows > columns ? [BROADEST, LONGEST] : [LONGEST, BROADEST];
  const picture = blank(Math.min(columns, mostAcross), Math.min(rows, mostDown));
  const { width, height, pixels } = picture;
  const ranks = ranksOf(game);
  for (const [row, text] of drawing.grid.entries()) {
    const start = Math.floor((row * height) / rows) * width;
    for (let column = 0; column < columns; column++) {
      const rank = ranks[text.charCodeAt(column)];
      const at = rank && start + Math.floor((column * width) / columns);
      if (rank > pixels[at]) pixels[at] = rank;
    }
  }
  const colours: Colour[] = [0, ...MARKS.map(([, letter]) => colour(letter))];
  return { ...picture, pixels: pixels.map((rank) => colours[rank]) };
}
