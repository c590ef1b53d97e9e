/** Starts something that goes on until its signal aborts. */
export type Starter = (whileSo: AbortSignal) => void;

/** Returns a switch that calls `start` as it goes on, with a signal that aborts as it goes off, or as `life` does. */
export function createSwitch(start: Starter, life?: AbortSignal): (on: boolean) => void {
  let current: AbortController | undefined;
  function set(wanted: boolean): void {
    const [was, on] = [current, wanted && !life?.aborted];
    if (on === (was !== undefined)) return;
    current = on ? new AbortController() : undefined;
    was?.abort();
    if (current) start(current.signal);
  }
  life?.addEventListener("abort", () => set(false));
  return set;
}
