import type { Presentation } from "../../stage/presentation.ts";
import type { SavedRun } from "../../storage/runs.ts";
import type { IconName } from "../../ui/icon.tsx";

/** A way to play a game, other than its campaign. `start` and `resume` fetch their code when they are called. */
export interface WayToPlay {
  /** The `way` of its runs' category. */
  id: string;
  label: string;
  icon: IconName;
  /** A line for its button's tooltip, or undefined if this game cannot be played so. */
  describe(presentation: Presentation): string | undefined;
  /** A few words under its label, if it has no news. */
  hint?: string;
  /** Two short lines for its button, if something about it changes from day to day. */
  news?(presentation: Presentation): [string, string];
  /** What to call a saved run after "Continue", if `label` does not say enough. */
  nameOfRun?(saved: SavedRun): string;
  start(presentation: Presentation): Promise<void>;
  /** Takes up a saved run, if that needs more than a campaign's does. */
  resume?(saved: SavedRun): Promise<void>;
}
