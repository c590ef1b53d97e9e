import { toCanvas } from "../../../art/canvas.ts";
import type { Layout } from "../../drafts/layout.ts";
import type { Viewport } from "../model/viewport.ts";

/** Pixels along a chunk's side, at most. */
const CHUNK_PIXELS = 256;
const MAX_CHUNK_CELLS = 16;
/** Larger cells are enlarged from this size without smoothing. */
const MAX_CELL_PIXELS = 64;

interface Chunk {
  readonly canvas: HTMLCanvasElement;
  readonly layout: Layout;
}

/**
 * The level's picture, as squares that are painted at about the size they are shown, and again only when their
 * cells change. The cost of a frame follows the size of the screen, and not that of the maze.
 */
export class Chunks {
  private kept = new Map<string, Chunk>();

  draw(context: CanvasRenderingContext2D, view: Viewport, layout: Layout): void {
    const cellPixels = Math.min(2 ** Math.ceil(Math.log2(view.cell)), MAX_CELL_PIXELS);
    const span = Math.min(CHUNK_PIXELS / cellPixels, MAX_CHUNK_CELLS);
    const seen = view.area;
    const shown = new Map<string, Chunk>();
    context.imageSmoothingEnabled = cellPixels > view.cell;
    for (let row = seen.row - (seen.row % span); row < seen.row + seen.rows; row += span) {
      for (
        let column = seen.column - (seen.column % span);
        column < seen.column + seen.columns;
        column += span
      ) {
        const area = { row, column, rows: span, columns: span };
        const key = `${cellPixels} ${row} ${column}`;
        const old = this.kept.get(key);
        const canvas =
          old && layout.matches(old.layout, area) ? old.canvas : toCanvas(layout.paint(area, cellPixels));
        shown.set(key, { canvas, layout });
        const { x, y } = view.cornerOf(area);
        context.drawImage(canvas, x, y, span * view.cell, span * view.cell);
      }
    }
    this.kept = shown;
  }
}
