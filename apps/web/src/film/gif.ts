import { GIFEncoder, nearestColorIndex, quantize } from "gifenc";
import type { Bitmap, Size } from "../art/bitmap.ts";
import type { Colour } from "../art/palette.ts";

/** A frame's palette begins with "as in the frame before", which leaves room for this many colours. */
const UNCHANGED = 0;
const MOST_COLOURS = 255;
/** The GIF's way of disposal that leaves a frame under the next. */
const KEEP = 1;

const rgbOf = (colour: Colour) => [colour & 0xff, (colour >>> 8) & 0xff, (colour >>> 16) & 0xff];

/** A palette, and each colour's place in it. Only where there are too many are the most alike made one. */
function paletteOf(colours: readonly Colour[]) {
  const exact = colours.map(rgbOf);
  if (exact.length <= MOST_COLOURS) return { palette: exact, places: exact.map((_, place) => place) };
  const palette = quantize(new Uint8Array(Uint32Array.from(colours).buffer), MOST_COLOURS);
  return { palette, places: exact.map((rgb) => nearestColorIndex(palette, rgb)) };
}

/** Encodes a looping GIF one frame at a time, and keeps none but the last. Each holds only what has changed. */
export class GifWriter {
  private readonly encoder = GIFEncoder();
  private readonly before: Uint32Array;
  /** For each pixel: `UNCHANGED`, or the number of its colour from 1. */
  private readonly numbers: Uint32Array;
  private readonly indices: Uint8Array;

  constructor({ width, height }: Size) {
    this.before = new Uint32Array(width * height);
    this.numbers = new Uint32Array(width * height);
    this.indices = new Uint8Array(width * height);
  }

  /** The bytes that show an opaque picture for so long. A GIF counts time in steps of 10 ms. */
  frame({ width, height, pixels }: Bitmap, delayMs: number): Uint8Array<ArrayBuffer> {
    const { numbers, indices } = this;
    const { palette, places } = paletteOf(this.numberChanges(pixels));
    const indexOf = Uint8Array.from([UNCHANGED, ...places.map((place) => place + 1)]);
    for (let at = 0; at < indices.length; at++) indices[at] = indexOf[numbers[at]];
    this.before.set(pixels);
    this.encoder.writeFrame(indices, width, height, {
      palette: [rgbOf(0), ...palette],
      delay: delayMs,
      transparent: true,
      transparentIndex: UNCHANGED,
      dispose: KEEP,
    });
    return this.take();
  }

  /** The file's last bytes. */
  end(): Uint8Array<ArrayBuffer> {
    this.encoder.finish();
    return this.take();
  }

  /** Fills `numbers`, and gives the colours in their order. */
  private numberChanges(pixels: Uint32Array): Colour[] {
    const { before, numbers } = this;
    const known = new Map<Colour, number>();
    let number = UNCHANGED;
    for (let at = 0; at < pixels.length; at++) {
      const colour = pixels[at] | 0;
      // A run of one colour goes on through pixels that have it already, since a run packs best.
      const goesOn = number !== UNCHANGED && pixels[at] === pixels[at - 1];
      if (!goesOn) number = pixels[at] === before[at] ? UNCHANGED : (known.get(colour) ?? known.size + 1);
      if (number > known.size) known.set(colour, number);
      numbers[at] = number;
    }
    return [...known.keys()];
  }

  private take(): Uint8Array<ArrayBuffer> {
    const bytes = this.encoder.bytes();
    this.encoder.stream.reset();
    return bytes;
  }
}
