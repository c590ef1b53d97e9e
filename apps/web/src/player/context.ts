import type { BotSource, Mode, Readout, Recorder, Session } from "@tick-arcade/core";
import type { Control } from "../input/actions.ts";
import type { Partner } from "../input/two-players.ts";
import type { Presentation } from "../stage/presentation.ts";
import type { DialogOptions } from "../ui/dialog.ts";
import type { Child } from "../ui/dom.ts";
import type { Display } from "./display.ts";
import type { Host } from "./host.ts";
import type { PlayerInput } from "./player-input.ts";

/** The dialogs of play: the pause menu, the prompt between lives and levels, and the one at the end. */
export type DialogKind = "pause" | "interlude" | "ending";

/** A dialog of play, whose lists are there to be added to. */
export type PlayDialog = DialogOptions &
  Required<Pick<DialogOptions, "body">> & {
    /** What a click on anything but its buttons does. */
    onClickAnywhere?(event: MouseEvent): void;
  };

/** What to play, and what the page around it wants to know and to add. */
export interface PlayerOptions {
  host: Host;
  presentation: Presentation;
  recorder: Recorder;
  /** The controls as they are bound now. By default they are the game's own. */
  controls?(partner: Partner | undefined): readonly Control[];
  /** What works the second player at first, in a run for two. The pause menu can change it. */
  partner?: Partner;
  onPartner?(partner: Partner): void;
  /** Shows in the status bar of a game that asks for one. */
  name?: string;
  /** What the briefing says is to be done, where the manual's words do not hold. */
  goal?: string;
  /** The levels are not the game's own, so its story may not hold. */
  ownLevels?: boolean;
  /** Makes the bot for Show me. Without it, that is not offered. */
  startBot?(onFailure: () => void): BotSource;
  onMode?(mode: Mode): void;
  /** Follows each step forward. */
  onTick?(): void;
  /** Tells that the run is over: won, lost, or by End run. */
  onEnd?(): void;
  /** Tells of each kind of help that the run gets, each time. */
  onHelp?(help: "rewind" | "bot" | "slow" | "partner"): void;
  /** Changes what the status bar shows. */
  readouts?(usual: readonly Readout[]): readonly Readout[];
  /** More buttons for the status bar. */
  barButtons?(): Child[];
  /** Adds the page's own words and choices to a dialog, or gives another in its place. */
  completeDialog?(kind: DialogKind, dialog: PlayDialog): PlayDialog;
}

/** What the dialogs and devices of a player speak of and act on. */
export interface PlayerContext extends PlayerOptions {
  /** Undefined in a run for one. */
  partner: Partner | undefined;
  /** With the present partner, or another. */
  controls(partner?: Partner): readonly Control[];
  session: Session;
  input: PlayerInput;
  display: Display;
}
