import type { Cell, RuleValues } from "@tick-arcade/core";
import { TILE_PIXELS } from "../../../art/terrain/sides.ts";
import { drawCovering } from "../../drafts/art.ts";
import { extentOf } from "../../drafts/drawing.ts";
import type { Layout } from "../../drafts/layout.ts";
import type { Viewport } from "../model/viewport.ts";

/** The colours that the board draws over a level, as in the page's style sheet. */
export const INKS = {
  ink: "#07061a",
  text: "#f6f1ff",
  gold: "#ffd45c",
  good: "#7bf0a8",
  bad: "#ff5468",
  reach: "#80c4ff",
};

const GRID_INK = "#ffffff17";
/** CSS pixels to a cell, below which grid lines and numbers would hide the level. */
const DETAIL_CELL = 9;
/** One backdrop would be too coarse behind a taller level. */
const MOST_COVERED_ROWS = 48;
const FONT_EM_PIXELS = 8;

/** What every overlay draws with. */
export interface Surface {
  readonly context: CanvasRenderingContext2D;
  readonly view: Viewport;
  readonly layout: Layout;
}

/** Whether any of a cell is on the board. */
export function inSight({ left, top, cell, size }: Viewport, { row, column }: Cell): boolean {
  const [x, y] = [left + column * cell, top + row * cell];
  return x > -cell && y > -cell && x < size.value.width && y < size.value.height;
}

/** Strokes a path in a colour, edged with dark so that it shows on any ground. `width` is in CSS pixels. */
export function strokeEdged({ context, view }: Surface, path: Path2D, colour: string, width: number): void {
  for (const [style, extra] of [[INKS.ink, 2] as const, [colour, 0] as const]) {
    context.strokeStyle = style;
    context.lineWidth = (width + extra) * view.ratio;
    context.stroke(path);
  }
}

/** The level's frame and what lies behind its tiles. */
export function drawGround({ context, view, layout }: Surface): void {
  const { rows, columns } = extentOf(layout.drawing);
  const box = [view.left, view.top, columns * view.cell, rows * view.cell] as const;
  context.strokeStyle = INKS.ink;
  context.lineWidth = 8 * view.ratio;
  context.strokeRect(...box);
  const isSquarish = Math.max(columns / rows, rows / columns) <= 2 && rows <= MOST_COVERED_ROWS;
  const backdrop = isSquarish ? layout.look.backdrop.value : layout.look.panorama.value;
  if (!backdrop) return;
  context.imageSmoothingEnabled = isSquarish ? box[2] < backdrop.width : view.cell < TILE_PIXELS;
  if (isSquarish) drawCovering(context, backdrop, ...box);
  else drawPanorama({ context, view, layout }, backdrop, box[2], box[3]);
}

/** Repeats a strip along a level's bottom, under more of its sky. Every other one is mirrored, so that they meet. */
function drawPanorama(
  { context, view }: Surface,
  strip: HTMLCanvasElement,
  length: number,
  depth: number,
): void {
  const [width, height] = [strip.width, strip.height].map((pixels) => (pixels / TILE_PIXELS) * view.cell);
  const end = Math.min(length, view.size.value.width - view.left);
  context.save();
  context.beginPath();
  context.rect(view.left, view.top, length, depth);
  context.clip();
  if (depth > height) context.drawImage(strip, 0, 0, 1, 1, view.left, view.top, length, depth - height);
  for (let index = Math.max(0, Math.floor(-view.left / width)); index * width < end; index++) {
    const mirrored = index % 2;
    context.setTransform(
      mirrored ? -1 : 1,
      0,
      0,
      1,
      view.left + (index + mirrored) * width,
      view.top + depth - height,
    );
    context.drawImage(strip, 0, 0, width, height);
  }
  context.restore();
}

/** The lines between cells. */
export function drawGrid({ context, view }: Surface): void {
  if (view.cell < DETAIL_CELL * view.ratio) return;
  const { area, cell } = view;
  const { x, y } = view.cornerOf(area);
  context.fillStyle = GRID_INK;
  for (let row = 0; row < area.rows; row++) context.fillRect(x, y + row * cell, area.columns * cell, 1);
  for (let column = 0; column < area.columns; column++)
    context.fillRect(x + column * cell, y, 1, area.rows * cell);
}

/** Numbers the cells that play takes in turn, such as doors. */
export function drawOrder({ context, view, layout }: Surface, rules: RuleValues | undefined): void {
  if (view.cell < DETAIL_CELL * view.ratio) return;
  const dot = Math.max(1, Math.round(Math.sqrt(view.cell * view.ratio) / 3.5));
  context.font = `${dot * FONT_EM_PIXELS}px "Tick Pixel"`;
  for (const [index, cell] of layout.ordered(rules).flatMap((cells) => [...cells.entries()])) {
    if (!inSight(view, cell)) continue;
    const label = `${index + 1}`;
    const { x, y } = view.cornerOf(cell);
    const width = Math.min(Math.round(context.measureText(label).width) + dot, view.cell);
    context.fillStyle = INKS.ink;
    context.fillRect(x, y, width, dot * (FONT_EM_PIXELS + 1));
    context.fillStyle = INKS.gold;
    context.fillText(label, x + dot, y + dot * FONT_EM_PIXELS, width - dot);
  }
}

/** Frames the cell that the pen is over. */
export function drawCursor(surface: Surface, cell: Cell): void {
  const { view } = surface;
  const { x, y } = view.cornerOf(cell);
  const frame = new Path2D();
  frame.rect(x - view.ratio, y - view.ratio, view.cell + 2 * view.ratio, view.cell + 2 * view.ratio);
  strokeEdged(surface, frame, INKS.text, 2);
}
