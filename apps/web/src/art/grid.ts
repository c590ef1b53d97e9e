import { type Bitmap, outlined, painted } from "./bitmap.ts";
import { type Colour, colour, type Shades } from "./palette.ts";

const CLEAR = ".";

type OwnColours = Readonly<Record<string, Colour>>;

/**
 * Reads pictures drawn side by side as text, with spaces between them. A letter is a colour of the palette,
 * a dot is clear, and a digit is the colour at that place in `ramp`, counted from 1. `own` has more letters.
 */
export function frames(text: string, ramp: readonly Colour[] = [], own: OwnColours = {}): Bitmap[] {
  const lines = text
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/ +/));
  const widths = (line: string[]) => line.map((row) => row.length).join(", ");
  const expected = widths(lines[0]);
  for (const [index, line] of lines.entries()) {
    if (widths(line) !== expected) {
      throw new Error(
        `Row ${index + 1} of a grid, "${line.join(" ")}", has widths ${widths(line)}; expected ${expected}`,
      );
    }
  }
  const known = new Map([[CLEAR, 0]]);
  function colourOf(key: string): Colour {
    const found = own[key] ?? ramp[Number(key) - 1] ?? colour(key);
    known.set(key, found);
    return found;
  }
  return lines[0].map((first, frame) =>
    painted(
      first.length,
      lines.length,
      (x, y) => known.get(lines[y][frame][x]) ?? colourOf(lines[y][frame][x]),
    ),
  );
}

/** Reads a single picture. */
export function grid(text: string, ramp?: readonly Colour[]): Bitmap {
  return frames(text, ramp)[0];
}

/** Reads pictures and gives each the ink outline that everything in play has. */
export function sprites(text: string, ramp?: readonly Colour[], own?: OwnColours): Bitmap[] {
  return frames(text, ramp, own).map((frame) => outlined(frame));
}

/** The colours that some shades stand for, to fill a grid's digits. */
export function ramp(keys: Shades): Colour[] {
  return [...keys].map(colour);
}
