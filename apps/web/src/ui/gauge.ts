import { h } from "./dom.ts";

/** A gauge moves in this many steps, one CSS pixel or so each. */
const STEPS = 100;

/** A bar that shows a share of one. It reads empty or full only when it is. */
export function gauge(label: string) {
  const element = h("span", { class: "gauge", role: "meter", "aria-label": label }, h("span"));
  let shown = -1;
  function set(share: number): void {
    const percent = share > 0 ? Math.max(1, Math.floor(share * STEPS)) : 0;
    if (percent === shown) return;
    shown = percent;
    element.setAttribute("aria-valuenow", `${percent}`);
    element.style.setProperty("--filled", `${percent}%`);
  }
  return { element, set };
}
