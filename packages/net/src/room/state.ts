import type { Seat } from "../rollback/input.ts";
import type { RoomProblem } from "./problem.ts";

/** What a room is doing. Play moves only in `playing`. A run that is over rests at a `prompt`, as in a local session. */
export type RoomMode =
  "joining" | "lobby" | "countdown" | "playing" | "paused" | "prompt" | "waiting" | "stopped";

/**
 * What is awaited: the `relay`, which this side has lost; the next `level`; or the other player, whose connection
 * has `dropped` or is `silent`, whose page is `hidden`, or who has `left`.
 */
export type RoomWait = "relay" | "level" | "dropped" | "silent" | "hidden" | "left";

/** All that a screen shows of a room, as plain data. Pairs are by seat. */
export interface RoomState {
  readonly mode: RoomMode;
  /** Undefined for a watcher, and for a newcomer until the host has answered. */
  readonly seat: Seat | undefined;
  /** Others' words: show them as text. An empty seat has "". */
  readonly names: readonly [string, string];
  readonly watchers: number;
  /** Who has agreed to start, in the lobby; or to a rematch, when the run is over. */
  readonly ready: readonly [boolean, boolean];
  readonly pausedBy: Seat | undefined;
  /** It may be set in any mode: in the lobby, for one, or while the bot stands in. */
  readonly awaited: RoomWait | undefined;
  /** Whether the other player has been away long enough for `goOnWith`. */
  readonly canGoOn: boolean;
  readonly hasStandIn: boolean;
  /** Whole seconds left, in a `countdown`. */
  readonly countdown: number;
  /** To the other player and back. */
  readonly roundTripMs: number | undefined;
  /** Whether the connection is too slow or uneven to hide. */
  readonly isPoor: boolean;
  readonly isOver: boolean;
  /** Whether it is over by `end`, or at its last tick, and so neither won nor lost. */
  readonly wasEnded: boolean;
  /** Whether it is over, and the other player is known to hold the same result. */
  readonly isAgreed: boolean;
  /** Something to tell that stops nothing, such as why a newcomer could not play. Show it as text. */
  readonly note: string | undefined;
  readonly problem: RoomProblem | undefined;
}

export const JOINING: RoomState = {
  mode: "joining",
  seat: undefined,
  names: ["", ""],
  watchers: 0,
  ready: [false, false],
  pausedBy: undefined,
  awaited: undefined,
  canGoOn: false,
  hasStandIn: false,
  countdown: 0,
  roundTripMs: undefined,
  isPoor: false,
  isOver: false,
  wasEnded: false,
  isAgreed: false,
  note: undefined,
  problem: undefined,
};
