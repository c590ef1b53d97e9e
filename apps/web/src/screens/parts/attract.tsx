import { useRef } from "preact/hooks";
import type { Presentation } from "../../stage/presentation.ts";
import { useWhileShown } from "../../ui/showing.ts";
import { reducesMotion } from "../site/motion.ts";

/** A window on a game that plays itself. */
export function Attract({ presentation }: { presentation: Presentation }) {
  const canvas = useRef<HTMLCanvasElement>(null);

  async function play(signal: AbortSignal): Promise<void> {
    const { startPreview } = await import("../../stage/preview.ts");
    if (!signal.aborted && canvas.current) startPreview(canvas.current, presentation, reducesMotion, signal);
  }

  useWhileShown(play, [presentation]);
  return (
    <div class="attract framed" aria-hidden="true">
      <canvas ref={canvas} />
    </div>
  );
}
