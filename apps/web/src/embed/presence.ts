import { focusedIn } from "../ui/focus.ts";
import { onFrame } from "../ui/frames.ts";
import { createSwitch, type Starter } from "../ui/switch.ts";

/** Without the focus, a player moves only while this share of it is in view, or as much as fits. */
const WATCHABLE_SHARE = 0.5;
/** Fine enough for a player that is several windows tall. */
const THRESHOLDS = Array.from({ length: 21 }, (_, step) => step / 20);

function shareInView({
  intersectionRect: seen,
  boundingClientRect: whole,
}: IntersectionObserverEntry): number {
  const most = Math.min(whole.width, innerWidth) * Math.min(whole.height, innerHeight);
  return most > 0 ? (seen.width * seen.height) / most : 0;
}

/**
 * Starts one thing whenever an element comes well into view, and another whenever it has the focus while any of it
 * is in view. Returns what to call once it has been moved in the page, which takes the focus from it.
 */
export function followPresence(
  area: HTMLElement,
  inView: Starter,
  inUse: Starter,
  signal: AbortSignal,
): () => void {
  let share = 0;
  let focused = focusedIn(area);
  const setInView = createSwitch(inView);
  const setInUse = createSwitch((whileInUse) => {
    // No event says so when the focus falls to the page's body.
    onFrame(checkFocus, whileInUse);
    addEventListener("keydown", checkFocus, { capture: true, signal: whileInUse });
    inUse(whileInUse);
  });

  function update(): void {
    const isInUse = share > 0 && focused !== undefined;
    setInView(isInUse || share >= WATCHABLE_SHARE);
    setInUse(isInUse);
  }

  function checkFocus(): void {
    focused = focusedIn(area);
    update();
  }

  function onFocusOut({ relatedTarget }: FocusEvent): void {
    if (!relatedTarget || area.contains(relatedTarget as Node)) return;
    focused = undefined;
    update();
  }

  const observer = new IntersectionObserver(
    (entries) => {
      for (const entry of entries) share = shareInView(entry);
      checkFocus();
    },
    { threshold: THRESHOLDS },
  );
  observer.observe(area);
  area.addEventListener("focusin", checkFocus, { signal });
  area.addEventListener("focusout", onFocusOut, { signal });
  signal.addEventListener("abort", () => {
    observer.disconnect();
    share = 0;
    update();
  });
  return () => {
    const isLost = share > 0 && document.activeElement === document.body;
    if (isLost && focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  };
}
