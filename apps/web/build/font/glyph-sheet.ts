/** A pixel by its bottom-left corner; y grows upward from the baseline. */
export type Pixel = readonly [x: number, y: number];

/** One character's picture. */
export interface Bitmap {
  readonly width: number;
  readonly pixels: readonly Pixel[];
}

/** Pixels from the baseline to the top of a capital. */
export const CAP_HEIGHT = 7;

const characterOf = (name: string) =>
  name.startsWith("U+") ? String.fromCodePoint(Number.parseInt(name.slice(2), 16)) : name;

/** Reads the format that `glyphs.txt` describes at its top. Throws at the first line that is out of shape. */
export function readGlyphSheet(text: string): Map<string, Bitmap> {
  const glyphs = new Map<string, Bitmap>();
  let block: { name: string; width: number; pixels: Pixel[] }[] = [];
  let y = 0;

  text.split("\n").forEach((line, index) => {
    const refuse = (problem: string) => new Error(`glyphs.txt:${index + 1}: ${problem}`);
    const cells = line.trim().split(/\s+/);
    if (line.trim() === "" || line.startsWith("//")) {
      block = [];
    } else if (block.length === 0) {
      block = cells.map((name) => ({ name, width: 0, pixels: [] }));
      y = CAP_HEIGHT;
      for (const glyph of block) {
        if (glyphs.has(characterOf(glyph.name))) throw refuse(`${glyph.name} is drawn twice`);
        glyphs.set(characterOf(glyph.name), glyph);
      }
    } else {
      if (cells.length !== block.length)
        throw refuse(`expected ${block.length} glyphs, found ${cells.length}`);
      y--;
      block.forEach((glyph, column) => {
        const row = cells[column];
        glyph.width ||= row.length;
        if (row.length !== glyph.width || /[^#.]/.test(row)) {
          throw refuse(`expected ${glyph.width} of "#" and "." for ${glyph.name}, found "${row}"`);
        }
        for (let x = 0; x < row.length; x++) if (row[x] === "#") glyph.pixels.push([x, y]);
      });
    }
  });
  return glyphs;
}
