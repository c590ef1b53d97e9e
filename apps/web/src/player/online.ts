import type { Game } from "@tick-arcade/core";

/**
 * What a player needs to know of a run that is shared over a network. Such a run has no rewind, and its time is not
 * this page's to hold: neither for a hit, nor because the window has lost the focus.
 */
export interface Online {
  /** It is drawn and aimed at. All else follows the player's own `game`, which holds only what is confirmed. */
  predicted: Game;
  /** The player who sits here, or undefined for one who watches. */
  seat: number | undefined;
  /** What the status bar calls a player, after their number. It reads signals. */
  nameOf(player: number): string;
  /** Gives the banner's words, which may be the game's own `notice`. */
  banner(notice: string): string;
  /** Whether play stands still for a reason that this player did not choose, and may not have noticed. */
  isInterrupted(): boolean;
}
