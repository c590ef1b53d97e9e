import type { Point } from "@tick-arcade/core";
import { contains } from "../../drafts/drawing.ts";
import type { Editor } from "../editor.ts";

/** Values of `PointerEvent.button`. Any other, such as a mouse's Back, is the browser's. */
const BUTTON = { main: 0, middle: 1, rightOrBarrel: 2, eraser: 5 };
const ERASING_BUTTONS = [BUTTON.rightOrBarrel, BUTTON.eraser];
/** A second finger within this time of the first makes a pinch. A later one is taken for a palm. */
const PINCH_WINDOW_MS = 300;
/** A touch is taken for the hand that holds the pen until the pen has been away for this long. */
const PEN_AWAY_MS = 700;
/** A press this soon after a click elsewhere, and this near it in CSS pixels, is that click's double. */
const DOUBLE_CLICK = { ms: 400, distance: 8 };
/** Wheel pixels that double the zoom. A touchpad's pinch arrives as a wheel with Ctrl, in finer steps. */
const WHEEL_DOUBLING = 300;
const PINCH_DOUBLING = 70;
const MAX_PINCH_STEP = 25;
/** Pixels to a wheel's unit, by `WheelEvent.deltaMode`: pixel, line and page. */
const WHEEL_UNITS = [1, 33, 300];

/** The last release of any pointer. It is kept across editors, since a click can open one. */
let lastRelease: PointerEvent | undefined;
addEventListener("pointerup", (event) => (lastRelease = event), true);

function spanOf(points: Iterable<Point>): Point & { distance: number } {
  const [first, second = first] = points;
  const distance = Math.hypot(first.x - second.x, first.y - second.y);
  return { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2, distance };
}

/** Whether a press is the second half of a double click on something that has since made way for the board. */
function isStrayDouble({ target, timeStamp, clientX, clientY }: PointerEvent): boolean {
  if (!lastRelease || lastRelease.target === target) return false;
  const distance = Math.hypot(clientX - lastRelease.clientX, clientY - lastRelease.clientY);
  return timeStamp - lastRelease.timeStamp < DOUBLE_CLICK.ms && distance < DOUBLE_CLICK.distance;
}

/** Mouse, pen and touch: one pointer draws, and two fingers, the middle button or the margin move the view. */
export function connectPointer(canvas: HTMLCanvasElement, { session, pen, view }: Editor): void {
  /** The pointers that are drawing or moving the view. Any other is passed over. */
  const held = new Map<number, Point>();
  let first: PointerEvent | undefined;
  let isMovingView = false;
  let penSeenMs = Number.NEGATIVE_INFINITY;

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: (clientX - left) * view.ratio, y: (clientY - top) * view.ratio };
  }

  function isPalm({ pointerType, timeStamp }: PointerEvent): boolean {
    if (pointerType !== "touch") return false;
    if (timeStamp - penSeenMs < PEN_AWAY_MS) return true;
    if (held.size === 0 || !first) return false;
    const isStrokeUnderWay = pen.isDown && pen.hasTravelled && timeStamp - first.timeStamp > PINCH_WINDOW_MS;
    return first.pointerType !== "touch" || held.size > 1 || isStrokeUnderWay;
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (!Object.values(BUTTON).includes(event.button) || isPalm(event) || isStrayDouble(event)) return;
    const point = pointOf(event);
    const cell = view.cellAt(point);
    // Now, since leaving a field may change the level, and that would end the stroke.
    canvas.focus({ preventScroll: true });
    // A pen takes over from the hand that landed before it.
    if (event.pointerType !== "touch") held.clear();
    if (held.size === 0) first = event;
    held.set(event.pointerId, point);
    canvas.setPointerCapture(event.pointerId);
    // What that hand drew, or the first finger of a pinch, is taken back.
    pen.cancel();
    isMovingView =
      held.size > 1 || pen.tool === "pan" || event.button === BUTTON.middle || !contains(session.level, cell);
    if (isMovingView) return;
    pen.moveTo(cell);
    pen.press({ tool: event.altKey ? "pick" : pen.tool, erasing: ERASING_BUTTONS.includes(event.button) });
  });

  canvas.addEventListener("pointermove", (event) => {
    const isHeld = held.has(event.pointerId);
    // Only a pointer that is alone may hover: no other may drag a stroke, a key's included.
    if (!isHeld && (held.size > 0 || pen.isDown || event.pointerType === "touch")) return;
    const before = isHeld ? spanOf(held.values()) : undefined;
    if (isHeld) held.set(event.pointerId, pointOf(event));
    if (before && isMovingView) {
      const after = spanOf(held.values());
      view.pan(after.x - before.x, after.y - before.y);
      if (before.distance > 0) view.zoom(after.distance / before.distance, after);
      return;
    }
    // A browser sends one move a frame, and keeps the curve between. Secure pages alone may ask for it.
    for (const move of [...(event.getCoalescedEvents?.() ?? []), event]) {
      const cell = view.cellAt(pointOf(move));
      if (cell.row !== pen.cell.row || cell.column !== pen.cell.column) pen.moveTo(cell);
    }
  });

  for (const type of ["pointerdown", "pointermove", "pointerup"] as const) {
    canvas.addEventListener(type, ({ pointerType, timeStamp }) => {
      if (pointerType === "pen") penSeenMs = timeStamp;
    });
  }
  for (const type of ["pointerup", "lostpointercapture"] as const)
    canvas.addEventListener(type, ({ pointerId }) => held.delete(pointerId) && pen.lift());
  // The system cancels a touch that it finds to be a palm or a gesture. A pen's line was meant.
  canvas.addEventListener("pointercancel", ({ pointerId, pointerType }) => {
    if (!held.delete(pointerId)) return;
    if (pointerType === "touch") pen.cancel();
    else pen.lift();
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());

  function onWheel(event: WheelEvent): void {
    event.preventDefault();
    const unit = WHEEL_UNITS[event.deltaMode];
    const pixels = event.deltaY * unit;
    if (event.shiftKey) {
      // Some browsers turn the wheel sideways under Shift, and some leave that to the page.
      view.pan(-(event.deltaX * unit || pixels) * view.ratio, 0);
      return;
    }
    const pinch = Math.max(-MAX_PINCH_STEP, Math.min(pixels, MAX_PINCH_STEP)) / PINCH_DOUBLING;
    if (pixels !== 0) view.zoom(2 ** -(event.ctrlKey ? pinch : pixels / WHEEL_DOUBLING), pointOf(event));
    if (event.deltaX !== 0) view.pan(-event.deltaX * unit * view.ratio, 0);
  }
  canvas.addEventListener("wheel", onWheel, { passive: false });
}
