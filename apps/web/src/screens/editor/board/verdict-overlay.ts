import type { Cell, Point } from "@tick-arcade/core";
import { painted, pixelAt } from "../../../art/bitmap.ts";
import { toCanvas } from "../../../art/canvas.ts";
import { colour, faded } from "../../../art/palette.ts";
import type { DrawnGame, Fault } from "../../drafts/draft.ts";
import { type Extent, extentOf } from "../../drafts/drawing.ts";
import type { Verdict } from "../proving/proof-queue.ts";
import { INKS, inSight, type Surface, strokeEdged } from "./overlays.ts";

const REACHED = faded(colour("L"), 0.24);
const OUT_OF_REACH = faded(colour("k"), 0.25);
/** In cells, pointing right. */
const ARROW = new Path2D("M-.2 -.18L0 0L-.2 .18");
const ARROW_GAP = 3.7;
/** More marks than this in sight are filled in, not framed and crossed, which would take too long. */
const MAX_CROSSES = 600;
/** A marked cell is drawn at least this large, in CSS pixels, so that it can be found in a large maze. */
const LEAST_MARK = 10;

type Overlay = (surface: Surface) => void;

/** A path whose unit is a cell, in the canvas's pixels. */
function placed(inCells: Path2D, { view: { cell, left, top } }: Surface): Path2D {
  const path = new Path2D();
  path.addPath(inCells, new DOMMatrix([cell, 0, 0, cell, left, top]));
  return path;
}

/** The route as a line, with an arrowhead every few cells to tell its direction. */
function routeOverlay(game: DrawnGame, route: readonly Point[], { rows }: Extent): Overlay {
  const cellPixels = game.tiles.cellSize / game.subPixels;
  const points = route.map(({ x, y }) => ({ x: x / cellPixels, y: rows - y / cellPixels }));
  const [line, arrows] = [new Path2D(), new Path2D()];
  let sinceArrow = ARROW_GAP / 2;
  for (const [index, { x, y }] of points.entries()) {
    line.lineTo(x, y);
    const next = points[index + 1] ?? { x, y };
    const length = Math.hypot(next.x - x, next.y - y);
    const [across, down] = [(next.x - x) / length, (next.y - y) / length];
    for (sinceArrow += length; sinceArrow > ARROW_GAP; sinceArrow -= ARROW_GAP) {
      const back = sinceArrow - ARROW_GAP;
      arrows.addPath(
        ARROW,
        new DOMMatrix([across, down, -down, across, next.x - across * back, next.y - down * back]),
      );
    }
  }
  return (surface) => {
    const cssCell = surface.view.cell / surface.view.ratio;
    const path = placed(line, surface);
    if (cssCell >= LEAST_MARK) path.addPath(placed(arrows, surface));
    surface.context.lineJoin = "round";
    surface.context.globalAlpha = 0.85;
    strokeEdged(surface, path, INKS.good, Math.max(1, Math.min(cssCell / 7, 3)));
  };
}

/** The reachable cells tinted and fenced in, and the rest dimmed. */
function reachOverlay(reachable: readonly Cell[], { rows, columns }: Extent): Overlay {
  const shade = painted(columns, rows, () => OUT_OF_REACH);
  for (const { row, column } of reachable) shade.pixels[row * columns + column] = REACHED;
  const canvas = toCanvas(shade);
  const fence = new Path2D();
  for (const { row: y, column: x } of reachable) {
    for (const side of [0, 1]) {
      if (pixelAt(shade, x, y + 2 * side - 1) !== REACHED) fence.rect(x, y + side, 1, 0);
      if (pixelAt(shade, x + 2 * side - 1, y) !== REACHED) fence.rect(x + side, y, 0, 1);
    }
  }
  return (surface) => {
    const { context, view } = surface;
    context.imageSmoothingEnabled = false;
    context.drawImage(canvas, view.left, view.top, columns * view.cell, rows * view.cell);
    if (view.cell >= LEAST_MARK * view.ratio) strokeEdged(surface, placed(fence, surface), INKS.reach, 2);
  };
}

function marksOverlay(faults: readonly Fault[], isCrossed: boolean): Overlay {
  const cells = faults.flatMap(({ cell }) => cell ?? []);
  return (surface) => {
    const { context, view } = surface;
    const corners = cells.filter((cell) => inSight(view, cell)).map((cell) => view.cornerOf(cell));
    if (corners.length > MAX_CROSSES) {
      context.fillStyle = `${INKS.bad}99`;
      for (const { x, y } of corners) context.fillRect(x, y, view.cell, view.cell);
      return;
    }
    const side = Math.max(view.cell, LEAST_MARK * view.ratio);
    const marks = new Path2D();
    for (const corner of corners) {
      const [x, y] = [corner.x - (side - view.cell) / 2, corner.y - (side - view.cell) / 2];
      marks.rect(x, y, side, side);
      if (isCrossed) marks.addPath(new Path2D(`M${x} ${y}l${side} ${side}m0 ${-side}l${-side} ${side}`));
    }
    strokeEdged(surface, marks, INKS.bad, 2);
  };
}

function overlaysOf(game: DrawnGame, verdict: Verdict, extent: Extent): Overlay[] {
  if (verdict.verdict === "beatable") return [routeOverlay(game, verdict.route, extent)];
  if (verdict.verdict === "invalid") return [marksOverlay(verdict.faults, true)];
  if (verdict.verdict !== "impossible") return [];
  return [reachOverlay(verdict.reachable, extent), marksOverlay(verdict.problems, false)];
}

let last: { verdict: Verdict; overlays: Overlay[] } | undefined;

/** Draws a verdict over its level: the winning route, the reachable area, or the cells at fault. */
export function drawVerdict(surface: Surface, game: DrawnGame, verdict: Verdict): void {
  if (last?.verdict !== verdict)
    last = { verdict, overlays: overlaysOf(game, verdict, extentOf(surface.layout.drawing)) };
  for (const overlay of last.overlays) {
    surface.context.save();
    overlay(surface);
    surface.context.restore();
  }
}
