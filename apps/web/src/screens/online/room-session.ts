import { createClock, type Mode, type Session } from "@tick-arcade/core";
import type { Room, RoomState } from "@tick-arcade/net";
import { keepAwake } from "../../ui/frames.ts";

/** Whatever holds play in a room, from the lobby to a lost friend, is a pause to the player. */
export function modeOf({ mode }: RoomState): Mode {
  if (mode === "playing" || mode === "countdown") return "playing";
  return mode === "prompt" ? "prompt" : "paused";
}

/** A room as a player's session. It only passes commands on: the mode changes when the room says so. */
export function roomSession(room: Room, state: () => RoomState, ticksPerSecond: number): Session {
  const nothing = () => {};
  return {
    clock: createClock(ticksPerSecond),
    get mode() {
      return modeOf(state());
    },
    get isMoving() {
      return modeOf(state()) === "playing";
    },
    isBotThinking: false,
    get isOver() {
      return state().isOver;
    },
    get wasEnded() {
      return state().wasEnded;
    },
    proceed: () => room.proceed(),
    hold: () => room.pause(),
    pause: () => room.pause(),
    togglePause: () => room.togglePause(),
    confirm: () => room.confirm(),
    retry: () => room.retry(),
    end: () => room.end(),
    frame(elapsedMs) {
      // Ticks go on under a prompt, since its answer is an input like any other.
      if (state().mode === "prompt" && !state().isOver) keepAwake();
      return room.frame(elapsedMs);
    },
    rewind: nothing,
    showMe: nothing,
    takeOver: nothing,
    stop: nothing,
  };
}
