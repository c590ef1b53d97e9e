import { GifReader } from "omggif";
import { expect, test } from "vitest";
import { painted } from "../../src/art/bitmap.ts";
import { fromRgb } from "../../src/art/palette.ts";
import { GifWriter } from "../../src/film/gif.ts";

const SIDE = 32;

/** For each picture, the most by which a channel differs once it has been through a GIF. */
function errorsOf(...paints) {
  const pictures = paints.map((paint) => painted(SIDE, SIDE, (x, y) => fromRgb(paint(x, y))));
  const writer = new GifWriter(pictures[0]);
  const gif = new GifReader(Buffer.concat([...pictures.map((each) => writer.frame(each, 40)), writer.end()]));
  const shown = new Uint8Array(4 * SIDE * SIDE);
  return pictures.map(({ pixels }, index) => {
    gif.decodeAndBlitFrameRGBA(index, shown);
    return Math.max(...new Uint8Array(pixels.buffer).map((value, at) => Math.abs(value - shown[at])));
  });
}

test("up to 255 colours are kept exactly, black included, whether all, some or none change", () => {
  const many = (x, y) => (y * SIDE + x) % 255;
  const half = (x, y) => (x < 16 ? many(x, y) : 0);
  expect(errorsOf(() => 0, many, half, half)).toEqual([0, 0, 0, 0]);
});

test("more colours than a GIF has come out near to what they were", () => {
  expect(errorsOf((x, y) => (x << 19) | (y << 11))[0]).toBeLessThan(16);
});
