import { h } from "../../../ui/dom.ts";
import { extentOf } from "../../drafts/drawing.ts";
import { Plan } from "../../drafts/plan.ts";
import type { Editor } from "../editor.ts";
import { Chunks } from "./chunks.ts";
import { drawCursor, drawGrid, drawGround, drawOrder } from "./overlays.ts";
import { drawVerdict } from "./verdict-overlay.ts";

const LABEL = "Level. The arrow keys move the pen, and Space draws.";

/** The canvas that shows the open level. It is drawn only when something has changed. */
export function createBoard(editor: Editor): HTMLCanvasElement {
  const { session, pen, prover, view, art, signal } = editor;
  const canvas = h("canvas", {
    tabindex: 0,
    role: "application",
    "aria-label": LABEL,
    "data-autofocus": true,
  });
  const context = canvas.getContext("2d");
  const chunks = new Chunks();
  let plan: Plan | undefined;
  let isDue = false;

  function draw(): void {
    isDue = false;
    if (!context) return;
    if (plan?.drawing !== pen.drawing || plan.setting !== art.settingAt(session.index))
      plan = new Plan(art, pen.drawing, session.index);
    const easel = { context, view, plan };
    context.clearRect(0, 0, view.width, view.height);
    drawGround(easel);
    chunks.draw(context, view, plan);
    drawGrid(easel);
    if (view.showsVerdict) drawVerdict(easel, session.game, editor.verdict());
    drawOrder(easel, session.draft.rules);
    const isPointedAt =
      document.documentElement.dataset.device !== "touch" && canvas.matches(":hover, :focus");
    if (pen.isDown || (isPointedAt && pen.tool !== "pan")) drawCursor(easel, pen.cell);
  }

  function redraw(): void {
    if (!isDue) requestAnimationFrame(draw);
    isDue = true;
  }

  const sizes = new ResizeObserver(() => {
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((css) =>
      Math.round(css * devicePixelRatio),
    );
    // A covered screen has no size.
    if (width === 0 || height === 0) return;
    Object.assign(canvas, { width, height });
    view.resize(width, height, devicePixelRatio);
    draw();
  });
  sizes.observe(canvas);
  signal.addEventListener("abort", () => sizes.disconnect());

  session.follow(() => view.frame(extentOf(session.level)));
  pen.follow(() => canvas.setAttribute("data-tool", pen.tool));
  view.follow(() =>
    canvas.setAttribute("data-view", `${[view.left, view.top, view.cell].map((px) => px / view.ratio)}`),
  );
  for (const source of [pen, prover, view]) source.follow(redraw);
  for (const type of ["focus", "blur", "pointerleave", "contextrestored"])
    canvas.addEventListener(type, redraw);
  return canvas;
}
