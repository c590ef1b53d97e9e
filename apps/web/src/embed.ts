// The entry for other people's pages. Importing it defines <tick-arcade>, and does nothing outside a browser.
import type * as Api from "./embed/api.d.ts";
import { defineElement } from "./embed/element.ts";
import { createFrame, mountIn } from "./embed/frame.ts";
import { readOptions } from "./embed/options.ts";

export const mountArcade = (async (element: Element, options: Api.ArcadeOptions) => {
  if (!(element instanceof Element)) throw new TypeError(`mountArcade needs an element, not ${element}`);
  const frame = document.createElement("div");
  const life = new AbortController();
  const destroy = () => life.abort();
  // Any other value is refused with the rest of the options.
  const signal = options?.signal instanceof AbortSignal ? options.signal : undefined;
  signal?.throwIfAborted();
  signal?.addEventListener("abort", destroy, { signal: life.signal });
  life.signal.addEventListener("abort", () => frame.remove());
  frame.style.cssText = "width:100%;height:100%";
  element.append(frame);
  const { arcade, setInPage } = await mountIn(createFrame(frame), () => readOptions(options), life.signal);
  setInPage(true);
  return Object.assign(arcade, { destroy });
}) as typeof Api.mountArcade;

if (globalThis.customElements && !customElements.get("tick-arcade")) defineElement("tick-arcade");
