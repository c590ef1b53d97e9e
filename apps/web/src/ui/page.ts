import { button } from "./button.ts";
import { type Child, h } from "./dom.ts";

/** The frame of a page that scrolls: a Back button, a heading, then the content. */
export function page(title: string, back: () => void, ...content: Child[]): HTMLElement {
  const backButton = button("Back", back, { back: true, icon: "back" });
  return h(
    "div",
    { class: "page" },
    h("header", { class: "page-header" }, backButton, h("h1", {}, title)),
    ...content,
  );
}

/** A panel under a heading of its own. */
export function section(title: string, ...content: Child[]): HTMLElement {
  return h("section", { class: "panel" }, h("h2", {}, title), ...content);
}
