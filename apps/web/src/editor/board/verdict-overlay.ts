import type { Cell, Point } from "@tick-arcade/core";
import { painted } from "../../art/bitmap.ts";
import { toCanvas } from "../../art/canvas.ts";
import { colour, faded } from "../../art/palette.ts";
import type { DrawnGame, Fault } from "../model/draft.ts";
import { type Extent, extentOf } from "../model/drawing.ts";
import type { Verdict } from "../proving/prover.ts";
import { type Easel, INKS, inSight, strokeEdged } from "./overlays.ts";

const REACHED = faded(colour("L"), 0.38);
const OUT_OF_REACH = faded(colour("k"), 0.4);
/** More marks than this in sight are filled in, not framed and crossed, which would take too long. */
const MAX_CROSSES = 600;
/** A marked cell is drawn at least this large, in CSS pixels, so that it can be found in a large maze. */
const LEAST_MARK = 10;

type Overlay = (easel: Easel) => void;

function routeOverlay(game: DrawnGame, route: readonly Point[], { rows }: Extent): Overlay {
  const cellPixels = game.tiles.cellSize / game.subPixels;
  const inCells = new Path2D();
  for (const { x, y } of route) inCells.lineTo(x / cellPixels, rows - y / cellPixels);
  return (easel) => {
    const { cell, left, top, ratio } = easel.view;
    const path = new Path2D();
    path.addPath(inCells, new DOMMatrix([cell, 0, 0, cell, left, top]));
    easel.context.lineJoin = "round";
    easel.context.globalAlpha = 0.85;
    strokeEdged(easel, path, INKS.good, Math.max(1, Math.min(cell / ratio / 8, 3)));
  };
}

function reachOverlay(reachable: readonly Cell[], { rows, columns }: Extent): Overlay {
  const shade = painted(columns, rows, () => OUT_OF_REACH);
  for (const { row, column } of reachable) shade.pixels[row * columns + column] = REACHED;
  const canvas = toCanvas(shade);
  return ({ context, view }) => {
    context.imageSmoothingEnabled = false;
    context.drawImage(canvas, view.left, view.top, columns * view.cell, rows * view.cell);
  };
}

function marksOverlay(faults: readonly Fault[], isCrossed: boolean): Overlay {
  const cells = faults.flatMap(({ cell }) => cell ?? []);
  return (easel) => {
    const { context, view } = easel;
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
    strokeEdged(easel, marks, INKS.bad, 2);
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
export function drawVerdict(easel: Easel, game: DrawnGame, verdict: Verdict): void {
  if (last?.verdict !== verdict)
    last = { verdict, overlays: overlaysOf(game, verdict, extentOf(easel.plan.drawing)) };
  for (const overlay of last.overlays) {
    easel.context.save();
    overlay(easel);
    easel.context.restore();
  }
}
