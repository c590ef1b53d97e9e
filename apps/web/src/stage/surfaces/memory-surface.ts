import { averaged } from "../../art/averaged.ts";
import { type Bitmap, blank, type Size } from "../../art/bitmap.ts";
import { fromRgb, palette } from "../../art/palette.ts";
import type { Painter } from "../drawing/painter.ts";

const BACKGROUND = fromRgb(palette.k.rgb);
/** A camera that stands back asks for one size after another, so only this many of each picture are kept. */
const MOST_SIZES = 16;

/** `above` over an opaque pixel, at an `alpha` from 0 to 256. Red and blue are mixed in one multiplication. */
function blend(below: number, above: number, alpha: number): number {
  const rest = 256 - alpha;
  const redAndBlue = Math.imul(above & 0xff00ff, alpha) + Math.imul(below & 0xff00ff, rest) + 0x800080;
  const green = (above & 0xff00) * alpha + (below & 0xff00) * rest + 0x8000;
  return 0xff000000 | ((redAndBlue >>> 8) & 0xff00ff) | ((green >>> 8) & 0xff00);
}

/** Which of a side's `own` pixels lies under the middle of a pixel, when it is stretched to `side`. */
const nearest = (at: number, side: number, own: number) => (((at + 0.5) * own) / side) | 0;

/** Paints into a picture in memory, as a 2D canvas would. It needs no DOM. */
export class MemorySurface implements Painter {
  /** Opaque, and of one size for good. A smaller frame lies in the middle of it. */
  readonly picture: Bitmap;
  /** Whether what is shrunk has its pixels averaged, so that nothing small is lost between two samples. */
  smooths = false;
  private readonly frame = { left: 0, top: 0, width: 0, height: 0 };
  private shrunk = new WeakMap<Bitmap, Bitmap[]>();

  constructor({ width, height }: Size) {
    this.picture = blank(width, height);
  }

  /** Starts a frame of this many pixels, on the background or on the pixels of an earlier picture. */
  begin(width: number, height: number, earlier?: Uint32Array): void {
    const { frame, picture } = this;
    frame.width = Math.min(picture.width, Math.round(width)) | 0;
    frame.height = Math.min(picture.height, Math.round(height)) | 0;
    frame.left = (picture.width - frame.width) >> 1;
    frame.top = (picture.height - frame.height) >> 1;
    if (earlier) picture.pixels.set(earlier);
    else picture.pixels.fill(BACKGROUND);
  }

  draw(bitmap: Bitmap, x: number, y: number, width: number, height: number, opacity: number): void {
    const { frame, picture, smooths } = this;
    // A small picture is hundreds of these calls, each of a few pixels, so all stays in 32-bit integers.
    const across = Math.max(Math.abs(width), smooths ? 1 : 0) | 0;
    const down = Math.max(height, smooths ? 1 : 0) | 0;
    const left = (width < 0 ? x - across : x) | 0;
    const top = y | 0;
    const fromX = Math.max(0, -left);
    const toX = Math.min(across, frame.width - left);
    const fromY = Math.max(0, -top);
    const toY = Math.min(down, frame.height - top);
    if (fromX >= toX || fromY >= toY) return;
    const source = smooths && across < bitmap.width ? this.shrink(bitmap, across, down) : bitmap;
    const from = source.pixels;
    const to = picture.pixels;
    const strength = (opacity * 256 + 0.5) | 0;
    const isPlain = width > 0 && across === source.width;
    for (let row = fromY; row < toY; row++) {
      const sourceStart = (down === source.height ? row : nearest(row, down, source.height)) * source.width;
      const start = (frame.top + top + row) * picture.width + frame.left + left;
      for (let column = fromX; column < toX; column++) {
        const at = isPlain ? column : nearest(width < 0 ? across - 1 - column : column, across, source.width);
        const pixel = from[sourceStart + at] | 0;
        const own = pixel >>> 24;
        if (own === 0) continue;
        const alpha = ((own + (own >> 7)) * strength) >> 8;
        to[start + column] = alpha === 256 ? pixel : blend(to[start + column] | 0, pixel, alpha);
      }
    }
  }

  refresh(bitmap: Bitmap): void {
    this.shrunk.delete(bitmap);
  }

  forget(): void {
    this.shrunk = new WeakMap();
  }

  private shrink(bitmap: Bitmap, width: number, height: number): Bitmap {
    const sizes = this.shrunk.get(bitmap) ?? [];
    for (let at = 0; at < sizes.length; at++)
      if (sizes[at].width === width && sizes[at].height === height) return sizes[at];
    const made = averaged(bitmap, width, height);
    this.shrunk.set(bitmap, [made, ...sizes].slice(0, MOST_SIZES));
    return made;
  }
}
