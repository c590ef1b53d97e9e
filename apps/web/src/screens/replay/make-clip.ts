import type { Replay } from "@tick-arcade/core";
import { filmReplay, type Span } from "../../film/film-replay.ts";
import type { Drawable } from "../../stage/drawing/game-drawer.ts";

/** It works for this long at a time, and then lets the page draw and answer. */
const SLICE_MS = 12;

/** Waits for the page's other tasks. A timer would wait a whole second in a hidden tab. */
function breathe(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(undefined);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

/** A part of a replay as a GIF. Rejects once the signal aborts. */
export async function makeClip(
  drawable: Drawable,
  replay: Replay,
  span: Span,
  { onProgress, signal }: { onProgress(share: number): void; signal: AbortSignal },
): Promise<Blob> {
  const parts: BlobPart[] = [];
  let sliceStart = performance.now();
  for (const { bytes, done, frames } of filmReplay(drawable, replay, span)) {
    if (bytes) parts.push(bytes);
    if (performance.now() - sliceStart < SLICE_MS) continue;
    onProgress(done / frames);
    await breathe();
    signal.throwIfAborted();
    sliceStart = performance.now();
  }
  return new Blob(parts, { type: "image/gif" });
}
