import { otherSeat, type Seat } from "../rollback/input.ts";
import type { RoomProblem } from "./problem.ts";
import type { RoomState, RoomWait } from "./state.ts";

/** A player's name, or what stands for it. */
export function nameOf({ names }: RoomState, seat: Seat): string {
  return names[seat] || `Player ${seat + 1}`;
}

const sentence = (words: string) => `${words.charAt(0).toUpperCase()}${words.slice(1)}.`;

const STOPPED: Record<RoomProblem["kind"], string> = {
  mismatch: "Out of step",
  "other-version": "Another version",
  "cannot-play": "This run cannot be played here",
  "bad-message": "The other side sent a bad message",
  refused: "The connection was refused",
  replaced: "Playing somewhere else",
};

const AWAITED: Record<RoomWait, (who: string) => string> = {
  relay: () => "There is no connection to the relay. Trying again…",
  level: () => "The next level is not ready.",
  dropped: (who) => `${who} is not connected, and can return by the same link.`,
  silent: (who) => `Nothing is coming from ${who}.`,
  hidden: (who) => `${who} has switched away from the game.`,
  left: (who) => `${who} has left.`,
};

/**
 * What to tell a user of a room, the same in every front end. With a `title` it is for a panel, since play stands
 * still; without one it is a line beside play, or beside the game's own prompt, and may be empty. Show it as text.
 */
export function describeRoom(state: RoomState): { readonly title?: string; readonly text: string } {
  const { mode, seat, awaited, problem, pausedBy, ready } = state;
  if (problem) return { title: STOPPED[problem.kind], text: sentence(problem.message) };
  const friend = nameOf(state, otherSeat(seat ?? 1));
  const note = state.note ? ` ${sentence(state.note)}` : "";
  const absence = awaited && AWAITED[awaited](friend) + note;
  if (mode === "joining") {
    return {
      title: "Joining",
      text: awaited === "dropped" ? "The host is not in this room." : (absence ?? "One moment…"),
    };
  }
  if (mode === "lobby") return { title: "Lobby", text: inLobby(state, friend, absence, note) };
  if (mode === "waiting")
    return { title: "Waiting", text: absence ?? "Play goes on when both players are here." };
  if (mode === "paused") {
    return {
      title: "Paused",
      text: pausedBy === undefined || pausedBy === seat ? "" : `${friend} paused the game.`,
    };
  }
  if (mode === "countdown") return { text: `Get ready: ${state.countdown}` };
  if (state.isOver && seat !== undefined) {
    if (absence || !ready.includes(true)) return { text: absence ?? note.trim() };
    return {
      text: ready[seat] ? `Waiting for ${friend} to play again.${note}` : `${friend} wants a rematch.`,
    };
  }
  if (state.hasStandIn) return { text: `The bot plays until ${friend} returns.` };
  return { text: state.isPoor ? "The connection is slow or uneven, so play may jump or wait." : "" };
}

function inLobby(
  { seat, ready, awaited, names }: RoomState,
  friend: string,
  absence: string | undefined,
  note: string,
) {
  if (seat === undefined) return "The players are getting ready.";
  const isEmpty = seat === 0 && !names[1] && (awaited === "dropped" || awaited === "left");
  if (isEmpty) return `Send the invitation to a friend.${note && ` The last to come could not play.${note}`}`;
  if (absence) return absence;
  if (ready[seat]) return `Waiting for ${friend} to be ready.`;
  return `${friend} is ${ready[otherSeat(seat)] ? "ready" : "here"}.`;
}
