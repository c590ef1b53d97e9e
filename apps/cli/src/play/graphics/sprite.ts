import type { Colour } from "../terminal/colour.ts";
import { palette } from "./palette.ts";

/** Rows of palette characters, top first; "." is clear. */
type Frame = readonly string[];

/** Pixels ready to draw, top row first. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly colours: readonly Colour[];
  /** From 0 to 1. */
  readonly opacities: readonly number[];
}

/** Below this share of its smallest drawing's height, a sprite is shrunk. */
const SHRINK_BELOW = 0.6;
/** Enlarging a drawing counts as being this many pixels off. */
const COARSENESS = 1.5;
/** A shrunk pixel that is this much covered is opaque, so that small things stay bright. */
const SOLID_COVER = 0.55;

/** A thing's drawings, facing right, at one or more sizes. Pixel art scales badly, so the nearest is used. */
export class Sprite {
  private readonly sizes: Frame[][];
  private readonly pictures = new Map<string, Picture>();

  /** Each drawing is a block of text, smallest first. Blocks side by side are frames of a walk. */
  constructor(...drawings: string[]) {
    this.sizes = drawings.map((drawing) => {
      const rows = drawing
        .trim()
        .split(/\s*[\n/]\s*/)
        .map((row) => row.split(" "));
      return rows[0].map((_, frame) => rows.map((row) => row[frame]));
    });
  }

  /** About `height` pixels high, at a whole multiple of a drawing. `swaps` are pairs of colours: from, to. */
  near(height: number, frame = 0, swaps = ""): Picture {
    const rows = this.nearest(height, frame);
    const ratio = height / rows.length;
    const times = ratio < SHRINK_BELOW ? ratio : Math.max(Math.round(ratio), 1);
    return this.exactly(Math.round(rows[0].length * times), Math.round(rows.length * times), frame, swaps);
  }

  /** Stretched or shrunk to a size. */
  exactly(width: number, height: number, frame = 0, swaps = ""): Picture {
    const key = `${width} ${height} ${frame % this.sizes[0].length} ${swaps}`;
    const picture =
      this.pictures.get(key) ??
      resample(this.nearest(height, frame), Math.max(width, 1), Math.max(height, 1), swaps);
    this.pictures.set(key, picture);
    return picture;
  }

  private nearest(height: number, frame: number): Frame {
    const misfit = ([{ length }]: Frame[]) => {
      const times = Math.max(Math.round(height / length), 1);
      return Math.abs(times * length - height) + COARSENESS * (times - 1);
    };
    const frames = this.sizes.reduce((best, size) => (misfit(size) <= misfit(best) ? size : best));
    return frames[frame % frames.length];
  }
}

/** Each pixel takes the commonest colour of the part of the drawing that it covers. */
function resample(rows: Frame, width: number, height: number, swaps: string): Picture {
  const swapped = new Map(swaps.match(/../g)?.map(([from, to]) => [from, to]));
  const span = (at: number, size: number, source: number) => {
    const start = Math.floor((at * source) / size);
    return [start, Math.max(Math.floor(((at + 1) * source) / size), start + 1)];
  };
  const colours: Colour[] = [];
  const opacities: number[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const part = rows
        .slice(...span(y, height, rows.length))
        .flatMap((row) => [...row.slice(...span(x, width, row.length))]);
      const inked = part.filter((char) => char !== ".");
      const count = (char: string) => inked.filter((other) => other === char).length;
      const [commonest] = inked.toSorted((a, b) => count(b) - count(a));
      colours.push(palette[swapped.get(commonest) ?? commonest] ?? 0);
      opacities.push(Math.min(inked.length / part.length / SOLID_COVER, 1));
    }
  }
  return { width, height, colours, opacities };
}
