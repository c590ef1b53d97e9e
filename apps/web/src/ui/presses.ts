/** A tap this soon after another is its double. */
export const DOUBLE_TAP_MS = 400;
let lastPressMs = Number.NEGATIVE_INFINITY;

/** Whether a finger made this click. */
export const isTap = (click: MouseEvent) => click instanceof PointerEvent && click.pointerType === "touch";

/** Taps count up for as long as a thumb drums on one spot, so there only one that follows a press is a double. */
function isSecondClick(event: MouseEvent): boolean {
  return event.detail > 1 && (!isTap(event) || event.timeStamp - lastPressMs < DOUBLE_TAP_MS);
}

/** Whether a click presses a button. A double click is one press, unless the button `repeats`. */
export function isPress(click: MouseEvent, repeats = false): boolean {
  if (isSecondClick(click) && !repeats) return false;
  lastPressMs = click.timeStamp;
  return true;
}
