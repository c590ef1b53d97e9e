import type { Presentation } from "../../stage/presentation.ts";
import type { SavedRun } from "../../storage/runs.ts";
import type { IconName } from "../../ui/icons.ts";

/** What the title menu knows when a way to play is chosen. */
export interface WayContext {
  presentation: Presentation;
  /** Aborts when the title screen closes. */
  signal: AbortSignal;
}

/** A way to play a game, other than its campaign. `start` and `resume` fetch their code when they are called. */
export interface WayToPlay {
  /** The `way` of its runs' category. */
  id: string;
  label: string;
  icon: IconName;
  /** One line for the menu, or undefined if this game cannot be played so. */
  describe(presentation: Presentation): string | undefined;
  /** What to call a saved run after "Continue", if `label` does not say enough. */
  nameOfRun?(saved: SavedRun): string;
  start(context: WayContext): Promise<void>;
  /** Takes up a saved run, if that needs more than a campaign's does. */
  resume?(saved: SavedRun): Promise<void>;
}
