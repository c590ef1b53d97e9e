import type { Presentation } from "../../stage/presentation.ts";
import { useElement } from "../../ui/index.ts";
import { reducesMotion } from "../site/motion.ts";

/** A window on a game that plays itself. */
export function Attract({ presentation }: { presentation: Presentation }) {
  async function play(canvas: HTMLCanvasElement, signal: AbortSignal): Promise<void> {
    const { startPreview } = await import("../../stage/preview.ts");
    if (!signal.aborted) startPreview(canvas, presentation, reducesMotion, signal);
  }
  return (
    <div class="attract framed" aria-hidden="true">
      <canvas ref={useElement(play, [presentation])} />
    </div>
  );
}
