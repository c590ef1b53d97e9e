import { type Bitmap, painted, resized, type Size } from "../../art/bitmap.ts";
import { toCanvas } from "../../art/canvas.ts";
import { pictureIn } from "../../art/gallery.ts";
import { stillOf } from "../../art/scenery/backdrop.ts";
import { TILE_PIXELS } from "../../art/terrain/sides.ts";
import { type TilePicker, tilePicker } from "../../art/terrain/tile-picker.ts";
import { presentationOf } from "../catalog.ts";
import type { DrawnGame } from "./draft.ts";

/** A backdrop is painted no larger than this, and enlarged. */
const MAX_BACKDROP_CELLS = 32;

const PANORAMA = { width: 72 * TILE_PIXELS, height: 18 * TILE_PIXELS };

/** The look of one level of a campaign. */
export interface LevelLook {
  readonly tile: TilePicker;
  /** What shows behind the tiles, if anything does. */
  backdrop(): HTMLCanvasElement | undefined;
  /** The same for a level that scrolls: a strip to lay along its bottom, at the size of the tiles' art. */
  panorama(): HTMLCanvasElement | undefined;
}

/** A game's art, as the editor draws it. */
export interface EditorArt {
  readonly game: DrawnGame;
  /** The look that play gives the level at this index. */
  lookAt(index: number): LevelLook;
  /** What lies over a cell's tile: who starts there, what hides there, or what hovers there. */
  figureOn(char: string, tileName: string): Bitmap | undefined;
}

function once<T>(make: () => T): () => T {
  let made: { value: T } | undefined;
  return () => {
    made ??= { value: make() };
    return made.value;
  };
}

function artOf(game: DrawnGame): EditorArt {
  const { look, pictures } = presentationOf(game);
  const side = Math.min(game.format.sides[1], MAX_BACKDROP_CELLS) * TILE_PIXELS;
  const looks = look.themes.map((theme) => {
    const scenery = (size: Size) =>
      once(() => (look.seenFrom === "side" ? toCanvas(stillOf(theme.scenery, size)) : undefined));
    return {
      tile: tilePicker(theme, look.seenFrom),
      backdrop: scenery({ width: side, height: side }),
      panorama: scenery(PANORAMA),
    };
  });
  const figures = new Map(
    game.format.legend.map(({ char, kind, holds }) => {
      const name = kind ?? holds;
      return [char, name === undefined ? undefined : pictureIn(pictures, name)];
    }),
  );
  return {
    game,
    lookAt: (index) => looks[index % looks.length],
    figureOn: (char, tileName) => figures.get(char) ?? look.themes[0].tiles[tileName]?.moving?.frames[0],
  };
}

const prepared = new Map<DrawnGame, EditorArt>();

/** A game's art, which is prepared once. */
export function editorArtOf(game: DrawnGame): EditorArt {
  const art = prepared.get(game) ?? artOf(game);
  prepared.set(game, art);
  return art;
}

/** Each pixel is the mean of four, and is clear unless two of them are not. */
function halved({ width, height, pixels }: Bitmap): Bitmap {
  return painted(Math.ceil(width / 2), Math.ceil(height / 2), (x, y) => {
    const xs = [2 * x, Math.min(2 * x + 1, width - 1)];
    const ys = [2 * y, Math.min(2 * y + 1, height - 1)];
    const solid = ys.flatMap((down) => xs.map((across) => pixels[down * width + across])).filter(Boolean);
    const mean = (shift: number) =>
      solid.reduce((sum, pixel) => sum + ((pixel >>> shift) & 0xff), 0) / solid.length;
    return solid.length < 2 ? 0 : (mean(0) | (mean(8) << 8) | (mean(16) << 16) | (mean(24) << 24)) >>> 0;
  });
}

const sizes = new WeakMap<Bitmap, Bitmap[]>();

/** A picture for cells of `cellPixels`, which is a power of two. */
export function atCellSize(bitmap: Bitmap, cellPixels: number): Bitmap {
  if (cellPixels === TILE_PIXELS) return bitmap;
  let known = sizes.get(bitmap);
  if (!known) {
    known = [];
    sizes.set(bitmap, known);
  }
  const factor = cellPixels / TILE_PIXELS;
  known[cellPixels] ??=
    factor < 1
      ? halved(atCellSize(bitmap, cellPixels * 2))
      : resized(bitmap, bitmap.width * factor, bitmap.height * factor);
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
