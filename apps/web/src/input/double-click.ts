import { DOUBLE_TAP_MS, isTap } from "../ui/presses.ts";

/** Keeps the second half of a double click or tap from whatever has taken the place of the control it was meant for. */
export function dropStrayDoubleClicks(): void {
  let first: { click: MouseEvent; control: Element } | undefined;

  function isStray({ detail, timeStamp }: MouseEvent): boolean {
    if (!first || detail < 2) return false;
    const { click, control } = first;
    if (isTap(click) && timeStamp - click.timeStamp > DOUBLE_TAP_MS) return false;
    return !control.contains(document.elementFromPoint(click.clientX, click.clientY));
  }

  function onPress(event: MouseEvent): void {
    if (isStray(event)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === "click" && event.detail > 0) {
      const control = event.target instanceof Element && event.target.closest("a, button");
      first = control ? { click: event, control } : undefined;
    }
  }

  // A slider moves, and a text box takes the focus, before there is a click.
  addEventListener("mousedown", onPress, true);
  addEventListener("click", onPress, true);
}
