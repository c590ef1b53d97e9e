import { focusedIn } from "../ui/dom.ts";
import { onFrame } from "../ui/frames.ts";
import { createSwitch, type Starter } from "../ui/switch.ts";

/** Starts one thing whenever an element comes into view, and another whenever it then has the focus too. */
export function followPresence(
  area: HTMLElement,
  inView: Starter,
  inUse: Starter,
  signal: AbortSignal,
): void {
  const setInView = createSwitch((whileInView) => {
    inView(whileInView);
    const setInUse = createSwitch(inUse);
    const check = () => setInUse(focusedIn(area) !== undefined);
    const onFocusOut = ({ relatedTarget }: FocusEvent) =>
      relatedTarget && setInUse(area.contains(relatedTarget as Node));
    area.addEventListener("focusin", check, { signal: whileInView });
    area.addEventListener("focusout", onFocusOut, { signal: whileInView });
    // No event says so when the focus falls to the page's body.
    onFrame(check, whileInView);
    addEventListener("keydown", check, { capture: true, signal: whileInView });
    whileInView.addEventListener("abort", () => setInUse(false));
    check();
  });
  const observer = new IntersectionObserver((entries) => setInView(entries.at(-1)?.isIntersecting === true));
  observer.observe(area);
  signal.addEventListener("abort", () => {
    observer.disconnect();
    setInView(false);
  });
}
