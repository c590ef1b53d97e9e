import type { SavedRun } from "../../storage/runs.ts";
import { continueRun } from "../play/index.ts";
import { daily } from "./daily/index.ts";
import { endless } from "./endless/index.ts";
import { timeTrial } from "./trial/index.ts";
import type { WayToPlay } from "./way.ts";

/** The ways to play, in the order of the menu. */
export const waysToPlay: readonly WayToPlay[] = [daily, endless, timeTrial];

const wayOf = (saved: SavedRun) => waysToPlay.find(({ id }) => id === saved.category.way);

/** What to call a saved run after "Continue", unless it is of a campaign. */
export function wayNameOf(saved: SavedRun): string | undefined {
  const way = wayOf(saved);
  return way?.nameOfRun?.(saved) ?? way?.label;
}

/** Takes up a saved run, in the way that it was being played. */
export function continueAnyRun(saved: SavedRun): Promise<void> {
  const resume = wayOf(saved)?.resume ?? continueRun;
  return resume(saved);
}
