import { type Colour, mix } from "../terminal/colour.ts";
import type { Screen } from "../terminal/screen.ts";
import type { Picture } from "./sprite.ts";

/** Square pixels, two to a terminal's cell, with y down. */
export class Canvas {
  readonly width: number;
  readonly height: number;
  private readonly pixels: Int32Array;

  constructor(columns: number, rows: number, paper: Colour) {
    this.width = columns;
    this.height = 2 * rows;
    this.pixels = new Int32Array(this.width * this.height).fill(paper);
  }

  plot(x: number, y: number, colour: Colour, opacity = 1): void {
    if (opacity === 0 || x < 0 || x >= this.width || y < 0 || y >= this.height) return;
    const at = y * this.width + x;
    this.pixels[at] = opacity === 1 ? colour : mix(this.pixels[at], colour, opacity);
  }

  /** Draws a picture from its top-left corner. `tint` replaces every colour. */
  draw(
    { width, height, colours, opacities }: Picture,
    left: number,
    top: number,
    mirrored = false,
    tint?: Colour,
  ): void {
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const at = y * width + (mirrored ? width - 1 - x : x);
        this.plot(left + x, top + y, tint ?? colours[at], opacities[at]);
      }
    }
  }

  /** Puts it on a screen, from a cell. */
  show(screen: Screen, column: number, row: number): void {
    const { pixels, width, height } = this;
    for (let y = 0; y < height; y += 2) {
      for (let x = 0; x < width; x++) {
        screen.pixels(column + x, row + y / 2, pixels[y * width + x], pixels[(y + 1) * width + x]);
      }
    }
  }
}
