/** Starts something that goes on until its signal aborts. */
export type Starter = (whileSo: AbortSignal) => void;

/** Returns a switch that calls `start` as it goes on, with a signal that aborts as it goes off. */
export function createSwitch(start: Starter): (on: boolean) => void {
  let current: AbortController | undefined;
  return (on) => {
    const was = current;
    if (on === (was !== undefined)) return;
    current = on ? new AbortController() : undefined;
    was?.abort();
    if (current) start(current.signal);
  };
}
