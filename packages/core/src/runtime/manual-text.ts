import type { Phase } from "../engine/phase.ts";
import type { Tag } from "../engine/prefab.ts";
import type { Status } from "./status.ts";

/** What a player can ask for in play, whatever the device. Each front end has its own keys for them. */
export type Action =
  | "left"
  | "right"
  | "up"
  | "down"
  | "jump"
  | "fire"
  | "dash"
  | "retry"
  | "aim-left"
  | "aim-right"
  | "aim-up"
  | "aim-down"
  | "click"
  | "rewind"
  | "pause";

/** One item of the status bar. */
export interface Readout<S = Status> {
  readonly label: string;
  /** The name of a picture to show before the text. A front end that lacks it leaves it out. */
  readonly picture?: string;
  /** With two players, whose it is: give it `game.statusOf(player)`. */
  readonly player?: number;
  /** The item is left out while this gives undefined. */
  text(status: S): string | undefined;
  /** Makes it a gauge, filled to this share. */
  gauge?(status: S): number;
  /** Whether it needs the player's attention now. */
  urgent?(status: S): boolean;
}

/** One thing on the help page. */
export interface HelpEntry {
  readonly name: string;
  /** Each is a kind or a tile, or `kind:state` or `kind:variant`. */
  readonly pictures: readonly string[];
  /** Shows a gauge beside the pictures. */
  readonly gauge?: boolean;
  readonly text: string;
}

/** What a screen between two stretches of play says. */
export interface Prompt {
  readonly title: string;
  readonly text: string;
  readonly picture: string;
}

/** A part of the help page, as a game writes it. */
export interface HelpGroupText {
  readonly title: string;
  /** A kind's name stands for the entry that its row gives; with `kind`, other fields change that entry. */
  readonly entries: readonly (string | HelpEntry | (Partial<HelpEntry> & { readonly kind: string }))[];
  /** Kinds that no group names join the first group that has one of their tags. */
  readonly tags?: readonly Tag[];
}

/** What a game or a mod says of itself. Every field may be left out: `manualOf` fills in the rest. */
export interface ManualText<S = Status> {
  /** One line, for a menu. */
  readonly tagline?: string;
  /** Whether a run starts with a name, which then shows in the status bar. */
  readonly asksName?: boolean;
  /** What an action is called, where its own name would not say. */
  readonly labels?: Readonly<Partial<Record<Action, string>>>;
  /** The kinds that the player clicks, which must stay easy to hit on a small screen. */
  readonly clickTargets?: readonly string[];
  /** What follows lives, level and score. By default, the game's own fields of `status`. */
  readonly readouts?: readonly Readout<S>[];
  /** What each player has one of. By default, the game's powers. */
  readonly playerReadouts?: readonly Readout<S>[];
  /** A line to show during play, for as long as this gives one. */
  notice?(status: S): string | undefined;
  readonly prompts?: Readonly<Partial<Record<Phase, Prompt>>>;
  /** What prompts say instead in people's own levels, where the shipped story may not hold. */
  readonly ownLevelPrompts?: Readonly<Partial<Record<Phase, Omit<Prompt, "title">>>>;
  /** What screen readers hear of each type of event. */
  readonly announcements?: Readonly<Record<string, string | undefined>>;
  readonly helpTitle?: string;
  readonly goal?: string;
  readonly groups?: readonly HelpGroupText[];
  readonly tips?: readonly string[];
}

/** A game's text with a mod's: lists are joined, tables merged, and anything else replaced. */
export function joinManualTexts(game: ManualText = {}, mod: ManualText = {}): ManualText {
  const joined: Record<string, unknown> = { ...game };
  for (const [field, added] of Object.entries(mod)) {
    const given = joined[field];
    if (Array.isArray(given)) joined[field] = given.concat(added);
    else joined[field] = typeof given === "object" ? { ...given, ...added } : added;
  }
  return joined;
}
