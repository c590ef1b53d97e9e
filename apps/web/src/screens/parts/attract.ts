import type { Presentation } from "../../stage/presentation.ts";
import { h } from "../../ui/dom.ts";
import { followMotion } from "../site/motion.ts";

/** A window on a game that plays itself, from `play` until its signal aborts. */
export function attractPicture(presentation: Presentation) {
  const canvas = h("canvas", { "aria-hidden": "true" });

  async function play(signal: AbortSignal): Promise<void> {
    const { startPreview } = await import("../../stage/preview.ts");
    if (signal.aborted) return;
    const preview = startPreview(canvas, presentation);
    followMotion(preview.setReducedMotion, signal);
    signal.addEventListener("abort", preview.stop);
  }

  return { element: h("div", { class: "attract framed" }, canvas), play };
}
