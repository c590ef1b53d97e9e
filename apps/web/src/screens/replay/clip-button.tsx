import { useSignal } from "@preact/signals";
import type { Replay } from "@tick-arcade/core";
import type { Viewer } from "../../player/viewer.ts";
import {
  Button,
  Dialog,
  download,
  Gauge,
  showDialog,
  showMessage,
  toast,
  useClose,
  useWhileShown,
} from "../../ui/index.ts";
import { lazyModule } from "../../ui/lazy-module.ts";

const CLIP_SECONDS = 10;

const loadClipMaker = lazyModule(() => import("./make-clip.ts"));

interface Watched {
  viewer: Viewer;
  replay: Replay;
}

/** Makes the clip that ends at step `to` for as long as it is open. The replay waits behind it. */
function ClipDialog({ viewer, replay, to }: Watched & { to: number }) {
  const close = useClose();
  const share = useSignal(0);
  const { presentation } = viewer.display;
  const { ticksPerSecond } = presentation.definition;

  useWhileShown(async (signal) => {
    const span = { from: Math.max(0, to - CLIP_SECONDS * ticksPerSecond), to };
    const name = `${replay.game}-seed-${replay.seed}-at-${Math.floor(to / ticksPerSecond)}s.gif`;
    const onProgress = (done: number) => (share.value = done);
    try {
      const clip = await (await loadClipMaker()).makeClip(presentation, replay, span, { onProgress, signal });
      if (!signal.aborted) download(new File([clip], name, { type: clip.type }));
    } catch (error) {
      if (!signal.aborted) void showMessage("No clip was made", (error as Error).message);
    }
    if (!signal.aborted) close();
  });
  return (
    <Dialog class="clip-dialog" title="Making a clip" closeWord="Cancel">
      <p>Up to {CLIP_SECONDS} seconds before this moment will be saved as a GIF.</p>
      <Gauge label="Done" share={share.value} />
    </Dialog>
  );
}

/** Saves the last seconds before the viewer's cursor as a GIF. */
export function ClipButton({ viewer, replay }: Watched) {
  function start(): void {
    if (viewer.cursor() > 0)
      void showDialog(<ClipDialog viewer={viewer} replay={replay} to={viewer.cursor()} />);
    else toast("A clip ends where the replay is now, so play on first.", "warning");
  }
  return <Button text="Save a clip" icon="film" class="clip" onPress={start} />;
}
