import { useSignal } from "@preact/signals";
import type { Replay } from "@tick-arcade/core";
import type { Viewer } from "../../player/viewer.ts";
import { Button } from "../../ui/button.tsx";
import { type Closable, Dialog } from "../../ui/dialog.tsx";
import { download } from "../../ui/files.ts";
import { Gauge } from "../../ui/gauge.tsx";
import { lazyModule } from "../../ui/lazy-module.ts";
import { showMessage } from "../../ui/messages.tsx";
import { toast } from "../../ui/notices.ts";
import { useWhileShown } from "../../ui/showing.ts";

const CLIP_SECONDS = 10;

const loadClipMaker = lazyModule(() => import("./make-clip.ts"));

interface Watched {
  viewer: Viewer;
  replay: Replay;
}

/** Makes the clip that ends at step `to` for as long as it is open. The replay waits behind it. */
function ClipDialog({ viewer, replay, to, onClose }: Watched & Closable & { to: number }) {
  const share = useSignal(0);
  const { presentation } = viewer.display;
  const { ticksPerSecond } = presentation.definition;

  async function save(signal: AbortSignal): Promise<void> {
    const span = { from: Math.max(0, to - CLIP_SECONDS * ticksPerSecond), to };
    const onProgress = (done: number) => (share.value = done);
    const { makeClip } = await loadClipMaker();
    const clip = await makeClip(presentation, replay, span, { onProgress, signal });
    if (signal.aborted) return;
    download(`${replay.game}-seed-${replay.seed}-at-${Math.floor(to / ticksPerSecond)}s.gif`, clip);
    onClose();
  }

  useWhileShown((signal) => {
    save(signal).catch((error: Error) => {
      if (signal.aborted) return;
      onClose();
      return showMessage("No clip was made", error.message);
    });
  });
  return (
    <Dialog class="clip-dialog" title="Making a clip" onClose={onClose} closeWord="Cancel">
      <p>Up to {CLIP_SECONDS} seconds before this moment will be saved as a GIF.</p>
      <Gauge label="Done" share={share.value} />
    </Dialog>
  );
}

/** Saves the last seconds before the viewer's cursor as a GIF. */
export function ClipButton({ viewer, replay }: Watched) {
  const end = useSignal<number | undefined>(undefined);
  function start(): void {
    if (viewer.cursor() > 0) end.value = viewer.cursor();
    else toast("A clip ends where the replay is now, so play on first.", "warning");
  }
  return (
    <>
      <Button class="clip" icon="film" onPress={start}>
        Save a clip
      </Button>
      {end.value !== undefined && (
        <ClipDialog viewer={viewer} replay={replay} to={end.value} onClose={() => (end.value = undefined)} />
      )}
    </>
  );
}
