import type { Mode, Recorder } from "@tick-arcade/core";
import type { ComponentChildren } from "preact";
import type { DisplayOptions } from "../../player/display.ts";
import type { PlayDialogs } from "../../player/player-view.tsx";
import type { Presentation } from "../../stage/presentation.ts";
import type { Category } from "../../storage/category.ts";
import type { SavedRun } from "../../storage/runs.ts";
import type { Records, RunInPlay } from "./records.ts";

/** What a way to play hands the play screen. */
export interface PlaySetup extends Pick<DisplayOptions, "readouts"> {
  recorder: Recorder;
  /** Where the run is saved and ranked. A way that has no saves and no table of scores gives none. */
  keptIn: Category | undefined;
  /** The save that it goes on from. Play then opens on the pause menu, so that the player can get their bearings. */
  continues?: SavedRun;
  /** It is a try from the editor, which its key, a button and the browser's Back all return to at once. */
  fromEditor?: boolean | undefined;
  /** What is to be done, where the manual's words do not hold. */
  goal?: string;
  /** Called once, when the player is made. */
  takePart?(play: Play): WayParts;
}

/** A run on the play screen. */
export interface Play extends RunInPlay {
  setup: PlaySetup;
  presentation: Presentation;
  /** Undefined if the run is not kept. */
  records: Records | undefined;
  /** Aborts when the screen closes. */
  signal: AbortSignal;
  leave(): void;
}

/** A way's own part in play. */
export interface WayParts {
  class?: string;
  barButtons?: ComponentChildren;
  /** Each takes the place of the site's. An `opening` comes before play, and must set the session going. */
  dialogs?: PlayDialogs;
  onMode?(mode: Mode): void;
  onTick?(): void;
  /** Called each time that the game takes the stage. The signal aborts when it leaves it. */
  onShow?(whileShown: AbortSignal): void;
}
