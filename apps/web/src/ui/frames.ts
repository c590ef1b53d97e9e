/** Called once a display frame, with the milliseconds since the last one. */
export type FrameListener = (elapsedMs: number) => void;

/** Even an empty frame has a price, so after this many in which nothing has moved, the loop dozes. */
const STILL_FRAMES = 45;
/** The time between frames while it dozes. */
const DOZE_MS = 250;
const WAKING_EVENTS = ["keydown", "keyup", "pointerdown", "pointerup", "click", "input", "gamepadconnected"];

const listeners = new Set<FrameListener>();
let lastMs: number | undefined;
let request: number | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let stillFrames = 0;

function requestFrame(): void {
  timer = undefined;
  request = requestAnimationFrame(frame);
}

function frame(nowMs: number): void {
  if (++stillFrames < STILL_FRAMES) requestFrame();
  else timer = setTimeout(requestFrame, DOZE_MS);
  const elapsedMs = nowMs - (lastMs ?? nowMs);
  lastMs = nowMs;
  for (const listener of listeners) listener(elapsedMs);
}

/** Whether the loop has slowed down, since nothing has moved for a while. */
export const isDozing = () => stillFrames >= STILL_FRAMES;

/** Says that something moves, or is about to. A listener calls it in each frame for as long as that is so. */
export function keepAwake(): void {
  const wasDozing = isDozing();
  stillFrames = 0;
  if (!wasDozing) return;
  // What starts now must not make up for the time asleep.
  lastMs = undefined;
  if (timer === undefined) return;
  clearTimeout(timer);
  requestFrame();
}

function start(): void {
  for (const type of WAKING_EVENTS) addEventListener(type, keepAwake, { capture: true, passive: true });
  requestFrame();
}

function stop(): void {
  for (const type of WAKING_EVENTS) removeEventListener(type, keepAwake, { capture: true });
  if (request !== undefined) cancelAnimationFrame(request);
  clearTimeout(timer);
  request = timer = lastMs = undefined;
}

/**
 * Joins the page's one frame loop, which stops while it has no listener. Listeners run in the order they joined,
 * so pads are read before play.
 */
export function onFrame(listener: FrameListener, signal?: AbortSignal): void {
  if (signal?.aborted) return;
  keepAwake();
  if (listeners.size === 0) start();
  listeners.add(listener);
  signal?.addEventListener("abort", () => listeners.delete(listener) && listeners.size === 0 && stop());
}
