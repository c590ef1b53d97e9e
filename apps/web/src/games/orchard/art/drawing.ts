// Ways to put pixel art together. Each takes text and gives text, so what comes out is still plain data.

/** Some pixels, and where their top left corner goes. */
export type Placed = readonly [pixels: string, left: number, top: number];

const rowsOf = (pixels: string) => pixels.trim().split(/\s*\n\s*/);

/** A picture whose every letter comes from `letterAt`. */
export function drawn(
  width: number,
  height: number,
  letterAt: (x: number, y: number) => string | undefined,
): string {
  let pixels = "";
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) pixels += letterAt(x, y) ?? ".";
    pixels += "\n";
  }
  return pixels;
}

/** Pictures laid over each other, first at the back. */
export function stacked(width: number, height: number, ...layers: readonly Placed[]): string {
  const sheets = layers.map(([pixels, left, top]) => ({ rows: rowsOf(pixels), left, top })).reverse();
  return drawn(width, height, (x, y) => {
    for (const { rows, left, top } of sheets) {
      const letter = rows[y - top]?.[x - left];
      if (letter && letter !== ".") return letter;
    }
    return undefined;
  });
}

/** Each of the frames that stand side by side in some pixels. */
export function apart(pixels: string): string[] {
  const rows = rowsOf(pixels).map((row) => row.split(/ +/));
  return rows[0].map((_, frame) => rows.map((row) => row[frame]).join("\n"));
}

/** Letters for the digits from 1 up. */
export const digits = (...colours: string[]) =>
  Object.fromEntries(colours.map((each, index) => [index + 1, each]));
