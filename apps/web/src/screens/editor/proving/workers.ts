import { type Connection, connect } from "../../../player/worker.ts";
import { presentationOf } from "../../catalog.ts";
import type { DrawnGame } from "../../drafts/draft.ts";
import type { ProveJobs } from "./prove.worker.ts";

/** A worker that proves levels of one game. */
export type ProvingWorker = Connection<ProveJobs>;

/** A spare is started this long after the last was taken, so as not to slow that one's search. */
const SPARE_DELAY_MS = 400;

/**
 * Hands out workers that have already loaded, until the signal aborts. A search can only be stopped with its
 * worker, so without a spare each edit that interrupts one would wait for the next to start.
 */
export function readyWorkers(game: DrawnGame, signal: AbortSignal): () => ProvingWorker {
  let spare: ProvingWorker | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const start = () =>
    connect<ProveJobs>(
      new Worker(new URL("./prove.worker.ts", import.meta.url), { type: "module" }),
      presentationOf(game),
    );
  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    spare?.end();
  });
  return () => {
    const worker = spare && !spare.hasEnded ? spare : start();
    spare = undefined;
    clearTimeout(timer);
    timer = setTimeout(() => {
      spare = start();
    }, SPARE_DELAY_MS);
    return worker;
  };
}
