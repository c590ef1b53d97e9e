import { computed } from "@preact/signals";
import { device } from "../../../input/device.ts";
import { follow } from "../../../ui/follow.ts";
import { watchSize } from "../../../ui/watch.ts";
import { Layout } from "../../drafts/layout.ts";
import type { Editor } from "../editor.ts";
import { Chunks } from "./chunks.ts";
import { drawCursor, drawGrid, drawGround, drawOrder } from "./overlays.ts";
import { drawVerdict } from "./verdict-overlay.ts";

/** Keeps a canvas at its size on the page, and draws the open level on it in any frame that follows a change. */
export function keepDrawn(canvas: HTMLCanvasElement, editor: Editor, signal: AbortSignal): void {
  const { session, pen, view, art, verdict, showsVerdict } = editor;
  const context = canvas.getContext("2d");
  const chunks = new Chunks();
  // Apart, so that a level is laid out again only when one of these two is new.
  const [drawing, index] = [computed(() => pen.drawing), computed(() => session.index)];
  const layout = computed(() => new Layout(art, drawing.value, index.value));
  let isDue = false;

  function draw(): void {
    isDue = false;
    if (!context) return;
    const surface = { context, view, layout: layout.value };
    context.clearRect(0, 0, canvas.width, canvas.height);
    drawGround(surface);
    chunks.draw(context, view, surface.layout);
    drawGrid(surface);
    if (showsVerdict.value) drawVerdict(surface, session.game, verdict.value);
    drawOrder(surface, session.draft.rules);
    const isPointedAt = device.value !== "touch" && canvas.matches(":hover, :focus");
    if (pen.isDown || (isPointedAt && pen.tool !== "pan")) drawCursor(surface, pen.cell);
  }

  function drawSoon(): void {
    if (!isDue) requestAnimationFrame(draw);
    isDue = true;
  }

  function resize(): void {
    const ratio = devicePixelRatio;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((css) => Math.round(css * ratio));
    // A small screen hides the board behind the levels.
    if (width === 0 || height === 0) return;
    Object.assign(canvas, { width, height });
    view.size.value = { width, height, ratio };
    draw();
  }
  watchSize(canvas, resize, signal);

  // What `draw` reads, short of the layout, which costs too much to make more than once a frame.
  const drawn = () => [pen.drawing, pen.cell, pen.tool, view.area, verdict.value, showsVerdict.value];
  follow(drawn, drawSoon, signal);
  for (const type of ["focus", "blur", "pointerleave", "contextrestored"])
    canvas.addEventListener(type, drawSoon, { signal });
}
