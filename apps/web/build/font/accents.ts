import type { Bitmap, Pixel } from "./glyph-sheet.ts";

/** Latin-1 Supplement's letters and Latin Extended-A. */
const ACCENTED = { first: 0xc0, last: 0x17f };

const heights = (bitmap: Bitmap) => bitmap.pixels.map(([, y]) => y);

function accented(letter: Bitmap, mark: Bitmap): Bitmap {
  const bottom = Math.min(...heights(mark));
  const lift = bottom < 0 ? 0 : Math.max(...heights(letter)) + 2 - bottom;
  const shift = Math.ceil((letter.width - mark.width) / 2);
  const placed = mark.pixels.map(([x, y]): Pixel => [x + shift, y + lift]);
  return { width: letter.width, pixels: [...letter.pixels, ...placed] };
}

/** The drawn characters without the bare marks, plus every accented letter whose two parts are drawn. */
export function withAccentedLetters(drawn: ReadonlyMap<string, Bitmap>): Map<string, Bitmap> {
  const glyphs = new Map([...drawn].filter(([character]) => !/\p{Mark}/u.test(character)));
  for (let code = ACCENTED.first; code <= ACCENTED.last; code++) {
    const character = String.fromCodePoint(code);
    const [base, accent] = character.normalize("NFD");
    const letter = drawn.get(base === "i" ? "ı" : base);
    const mark = drawn.get(accent);
    if (letter && mark && !glyphs.has(character)) glyphs.set(character, accented(letter, mark));
  }
  return glyphs;
}
