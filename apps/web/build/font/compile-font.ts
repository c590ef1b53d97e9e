import opentype from "opentype.js";
import { withAccentedLetters } from "./accents.ts";
import { type Bitmap, readGlyphSheet } from "./glyph-sheet.ts";
import { outline } from "./outline.ts";
import { undate } from "./undate.ts";

const UNITS_PER_PIXEL = 128;
/** In pixels. Ascent and descent centre a line of capitals, and add up to an even number, like the em. */
const METRICS = { em: 8, ascent: 9, descent: 3, spacing: 1 };

function toGlyph(name: string, bitmap: Bitmap, unicode?: number): opentype.Glyph {
  const path = new opentype.Path();
  for (const loop of outline(bitmap.pixels)) {
    loop.forEach(([x, y], corner) => {
      path[corner === 0 ? "moveTo" : "lineTo"](x * UNITS_PER_PIXEL, y * UNITS_PER_PIXEL);
    });
    path.close();
  }
  const advanceWidth = (bitmap.width + METRICS.spacing) * UNITS_PER_PIXEL;
  return new opentype.Glyph({ name, unicode, path, advanceWidth });
}

/** Turns the text of a glyph sheet into an OpenType file, the same bytes every time. */
export function compileFont(sheet: string): Uint8Array {
  const glyphs = [...withAccentedLetters(readGlyphSheet(sheet))].map(([character, bitmap]) => {
    const code = character.charCodeAt(0);
    return toGlyph(`uni${code.toString(16).toUpperCase().padStart(4, "0")}`, bitmap, code);
  });
  const font = new opentype.Font({
    familyName: "Tick Pixel",
    styleName: "Regular",
    unitsPerEm: METRICS.em * UNITS_PER_PIXEL,
    ascender: METRICS.ascent * UNITS_PER_PIXEL,
    descender: -METRICS.descent * UNITS_PER_PIXEL,
    glyphs: [toGlyph(".notdef", { width: 4, pixels: [] }), ...glyphs],
  });
  const file = font.toArrayBuffer();
  undate(file);
  return new Uint8Array(file);
}
