import { computed } from "@preact/signals";
import { averaged } from "../../art/averaged.ts";
import { type Bitmap, resized, type Size } from "../../art/bitmap.ts";
import { toCanvas } from "../../art/canvas.ts";
import { pictureIn } from "../../art/gallery.ts";
import { stillOf } from "../../art/scenery/backdrop.ts";
import { TILE_PIXELS } from "../../art/terrain/sides.ts";
import { tilePicker } from "../../art/terrain/tile-picker.ts";
import { presentationOf } from "../catalog.ts";
import type { DrawnGame } from "./draft.ts";

/** A backdrop is painted no larger than this, and enlarged. */
const MAX_BACKDROP_CELLS = 32;

const PANORAMA = { width: 72 * TILE_PIXELS, height: 18 * TILE_PIXELS };

function artOf(game: DrawnGame) {
  const { look, pictures } = presentationOf(game);
  const side = Math.min(game.format.sides[1], MAX_BACKDROP_CELLS) * TILE_PIXELS;
  const looks = look.themes.map((theme) => {
    const scenery = (size: Size) =>
      computed(() => (look.seenFrom === "side" ? toCanvas(stillOf(theme.scenery, size)) : undefined));
    return {
      tile: tilePicker(theme, look.seenFrom),
      /** What shows behind the tiles, if anything does. It is painted when it is first read. */
      backdrop: scenery({ width: side, height: side }),
      /** The same for a level that scrolls: a strip to lay along its bottom, at the size of the tiles' art. */
      panorama: scenery(PANORAMA),
    };
  });
  const figures = new Map(
    game.format.legend.map(({ char, holds, kind = holds }) => [char, kind && pictureIn(pictures, kind)]),
  );
  return {
    game,
    /** The look that play gives the level at this index. */
    lookAt: (index: number) => looks[index % looks.length],
    /** What lies over a cell's tile: who starts there, what hides there, or what hovers there. */
    figureOn: (char: string, tile: string) =>
      figures.get(char) || look.themes[0].tiles[tile]?.moving?.frames[0],
  };
}

/** A game's art, as the editor draws it. */
export type EditorArt = ReturnType<typeof artOf>;
export type LevelLook = ReturnType<EditorArt["lookAt"]>;

const prepared = new Map<DrawnGame, EditorArt>();

/** A game's art, which is prepared once. */
export function editorArtOf(game: DrawnGame): EditorArt {
  const art = prepared.get(game) ?? artOf(game);
  prepared.set(game, art);
  return art;
}

const sizes = new WeakMap<Bitmap, Bitmap[]>();

/** A picture for cells of `cellPixels`, which is a power of two. */
export function atCellSize(bitmap: Bitmap, cellPixels: number): Bitmap {
  if (cellPixels === TILE_PIXELS) return bitmap;
  const known = sizes.get(bitmap) ?? [];
  const [width, height] = [bitmap.width, bitmap.height].map((side) =>
    Math.ceil((side * cellPixels) / TILE_PIXELS),
  );
  known[cellPixels] ??= (cellPixels < TILE_PIXELS ? averaged : resized)(bitmap, width, height);
  sizes.set(bitmap, known);
  return known[cellPixels];
}

/** Fills a box with a square backdrop, which is cut at its top or its sides so as to keep its shape. */
export function drawCovering(
  context: CanvasRenderingContext2D,
  square: HTMLCanvasElement,
  ...box: [number, number, number, number]
): void {
  const scale = square.width / Math.max(box[2], box[3]);
  const [width, height] = [box[2] * scale, box[3] * scale];
  context.drawImage(square, (square.width - width) / 2, square.height - height, width, height, ...box);
}
