import { toast } from "../../ui/notices.ts";
import type { Records } from "./records.ts";
import type { Play } from "./setup.ts";

/** A run is saved whenever it stops, and this often in between in case the browser dies without warning. */
const AUTOSAVE_MS = 10_000;

const NOT_STORED =
  "Not saved in this browser: the run lasts until this tab closes. Settings can save a backup.";

/** The run that the browser asks about before it closes the tab. */
let guarded: Play | undefined;

/** Lets the page reload unasked, and gives the run that is in play. It is still saved as the page goes. */
export function releaseRunInPlay(): Play | undefined {
  const play = guarded;
  guarded = undefined;
  return play;
}

/** Has the browser ask before it closes the tab on a run that is under way. */
export function askBeforeClosing(play: Play): void {
  const { player, signal } = play;
  guarded = play;
  const ask = (event: Event) =>
    guarded === play && player.game.tick > 0 && !player.session.isOver && event.preventDefault();
  addEventListener("beforeunload", ask, { signal });
  signal.addEventListener("abort", () => guarded === play && releaseRunInPlay());
}

/** Saves a run as it goes, and when the tab or the screen does. */
export function autosave({ player: { game }, signal }: Play, { save, isAtRisk }: Records): void {
  let savedTick = game.tick;
  const timer = setInterval(() => {
    if (game.tick !== savedTick) save();
    savedTick = game.tick;
  }, AUTOSAVE_MS);
  addEventListener("pagehide", save, { signal });
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    save();
    if (isAtRisk()) toast(NOT_STORED, "warning");
  });
}
