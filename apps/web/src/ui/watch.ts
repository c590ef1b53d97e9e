import { signal } from "@preact/signals";
import { follow } from "./follow.ts";
import { keepAwake, onFrame } from "./frames.ts";
import { createSwitch } from "./switch.ts";

/** Frames further apart than this, as after a hidden tab, are not made up for. */
const LONGEST_FRAME_MS = 100;

/** Calls `onSize` once an element is laid out, and whenever its size changes, until the signal aborts. */
export function watchSize(element: Element, onSize: ResizeObserverCallback, until: AbortSignal): void {
  const sizes = new ResizeObserver(onSize);
  sizes.observe(element);
  until.addEventListener("abort", () => sizes.disconnect());
}

/** Calls `draw` at each frame for as long as an element is in sight and `moves`, which may read signals. */
export function animateInSight(
  element: Element,
  moves: () => boolean,
  draw: (dtMs: number) => void,
  until?: AbortSignal,
): void {
  const isInSight = signal(false);
  const sight = new IntersectionObserver((seen) => (isInSight.value = seen.at(-1)?.isIntersecting ?? false));
  function frame(elapsedMs: number): void {
    keepAwake();
    draw(Math.min(elapsedMs, LONGEST_FRAME_MS));
  }
  const setMoving = createSwitch((whileSo) => onFrame(frame, whileSo), until);
  sight.observe(element);
  follow(() => isInSight.value && moves(), setMoving, until);
  until?.addEventListener("abort", () => sight.disconnect());
}
