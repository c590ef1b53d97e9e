import { h } from "../../ui/dom.ts";

/** A title in marquee lettering. Its first word stands small above the rest when `stacked`. */
export function logo(title: string, stacked = false): HTMLElement {
  const [first, ...rest] = title.split(" ");
  const words = [h("span", { class: "logo-first" }, first), " ", h("span", {}, rest.join(" "))];
  return h("h1", { class: stacked ? "logo stacked-logo" : "logo" }, ...words);
}
