import type { Action } from "@tick-arcade/core";
import type { IconName } from "../ui/icon.tsx";
import type { PadInput } from "./pad-state.ts";

/** One row of a game's controls. */
export interface Control {
  action: Action;
  label: string;
  /** Whose it is when two play, from 0. Without it, it is anyone's. */
  player?: number;
  /** The default keys, by `keyName`. The first is the one that the help names first. */
  keys: readonly string[];
  pad: readonly PadInput[];
  /** On a touch screen: part of the direction pad, or a button of its own with this icon. */
  touch?: "direction" | IconName;
}

/** Where a device reports to. A source is one key, pad button or finger, so that two can hold one action. */
export interface ActionSink {
  /** False while a menu or prompt has the player's attention. */
  isPlaying(): boolean;
  press(action: Action, source: string, player?: number): void;
  release(source: string): void;
}

/**
 * What the player has in mind: the game, a menu, or the game still, although a prompt has opened over it.
 * The game lasts through the beat between a death and its prompt.
 */
export type Attention = "game" | "game-under-prompt" | "menu";

/** A sink for keys and pads, which also work the menus and so must know which is meant. */
export interface GuardedSink extends ActionSink {
  attention(): Attention;
}
