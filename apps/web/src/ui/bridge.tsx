import { type ComponentChild, render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Shows hand-built elements among components. */
export function HandBuilt({ element }: { element: Node }) {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.replaceChildren(element), [element]);
  return <div ref={holder} style={{ display: "contents" }} />;
}

/** Shows components among hand-built elements, until the signal aborts. */
export function asElement(content: ComponentChild, signal: AbortSignal): HTMLElement {
  const holder = document.createElement("div");
  holder.style.display = "contents";
  render(content, holder);
  signal.addEventListener("abort", () => render(null, holder));
  return holder;
}
