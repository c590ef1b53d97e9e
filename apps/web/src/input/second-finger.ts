import { listen } from "../ui/listen.ts";

/** Browsers click only for a finger that is alone on the screen. This lets any finger press a button. */
export function clickWithAnyFinger(root: EventTarget, signal?: AbortSignal): void {
  const fingers = new Map<number, { button?: HTMLElement; inCompany: boolean }>();
  let clicked = false;

  function onDown(event: PointerEvent): void {
    if (event.pointerType !== "touch") return;
    if (event.isPrimary) fingers.clear();
    const button = event
      .composedPath()
      .find((node) => node instanceof HTMLElement && node.matches(".button"));
    fingers.set(event.pointerId, { button: button as HTMLElement | undefined, inCompany: false });
    if (fingers.size > 1) for (const finger of fingers.values()) finger.inCompany = true;
  }

  function onUp({ pointerId, clientX, clientY }: PointerEvent): void {
    const { button, inCompany } = fingers.get(pointerId) ?? {};
    fingers.delete(pointerId);
    clicked = false;
    if (!button || !inCompany) return;
    const { left, right, top, bottom } = button.getBoundingClientRect();
    clicked = clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
    if (clicked) button.dispatchEvent(new MouseEvent("click", { bubbles: true, composed: true, detail: 1 }));
  }

  const options = { signal, capture: true, passive: false };
  listen(root, options, {
    pointerdown: onDown,
    pointerup: onUp,
    pointercancel: ({ pointerId }) => fingers.delete(pointerId),
    // Or a browser that does click would press it twice.
    touchend: (event) => clicked && event.cancelable && event.preventDefault(),
  });
}
