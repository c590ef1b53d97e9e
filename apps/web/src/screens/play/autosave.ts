import { toast } from "../../ui/notices.ts";
import type { Run } from "./run.ts";

/** A run is saved whenever it stops, and this often in between in case the browser dies without warning. */
const AUTOSAVE_MS = 10_000;

const NOT_STORED =
  "Not saved in this browser: the run lasts until this tab closes. Settings can save a backup.";

/** The run that the browser asks about before it closes the tab. */
let guarded: Run | undefined;

/** Lets the page reload unasked, and gives the run that is in play. It is still saved as the page goes. */
export function releaseRunInPlay(): Run | undefined {
  const run = guarded;
  guarded = undefined;
  return run;
}

/** Saves a run as it goes and when the tab or screen does, and has the browser ask before closing on it. */
export function autosave(run: Run, signal: AbortSignal): void {
  const { game } = run.recorder;
  let savedTick = game.tick;
  const timer = setInterval(() => {
    if (game.tick !== savedTick) run.save();
    savedTick = game.tick;
  }, AUTOSAVE_MS);
  guarded = run;
  const askFirst = (event: Event) =>
    guarded === run && game.tick > 0 && !run.isOver() && event.preventDefault();
  addEventListener("beforeunload", askFirst, { signal });
  addEventListener("pagehide", run.save, { signal });
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    if (guarded === run) guarded = undefined;
    run.save();
    if (run.isAtRisk) toast(NOT_STORED, "warning");
  });
}
