import type { Playback } from "../replay/playback.ts";
import { createLoop, type Frame, STILL } from "./loop.ts";
import type { SessionOptions } from "./session.ts";

/** Multiples of the game's own speed. */
const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
/** A replay does not hold how long its prompts were read, so each is given this long. */
const PROMPT_MS = 900;

/** A replay being watched: pause, seek, step and speed. It starts running, and stops at the end. */
export interface Transport {
  readonly running: boolean;
  readonly speed: number;
  seek(position: number): void;
  /** Pauses or plays on. At the end it starts over. */
  toggle(): void;
  /** Pauses, and moves one step forward or back. */
  nudge(direction: 1 | -1): void;
  /** One notch faster or slower, as far as there are notches. */
  changeSpeed(direction: 1 | -1): void;
  /** One notch faster, and from the fastest to the slowest. */
  nextSpeed(): void;
  /** Moves the replay on by one display frame, and says what to draw. */
  frame(elapsedMs: number): Frame;
}

/** Plays a replay against a display's frames, for any front end. */
export function createTransport(
  playback: Playback,
  { onTick, predict = false }: Pick<SessionOptions, "onTick" | "predict"> = {},
): Transport {
  const { clock, play } = createLoop(playback.game, step, predict);
  const recorded = { peek: playback.peekAll, take: playback.peekAll };
  const isAtEnd = () => playback.position === playback.length;
  let running = true;
  let promptMs = 0;

  function step(): void {
    promptMs = 0;
    if (playback.step()) onTick?.();
  }

  function seek(position: number): void {
    playback.seek(position);
    clock.reset();
  }

  return {
    get running() {
      return running;
    },
    get speed() {
      return clock.speed;
    },
    seek,
    toggle() {
      running = !running || isAtEnd();
      if (isAtEnd()) seek(0);
    },
    nudge(direction) {
      running = false;
      if (direction > 0) step();
      else seek(playback.position - 1);
    },
    changeSpeed(direction) {
      clock.speed = SPEEDS[SPEEDS.indexOf(clock.speed) + direction] ?? clock.speed;
    },
    nextSpeed() {
      clock.speed = SPEEDS[(SPEEDS.indexOf(clock.speed) + 1) % SPEEDS.length];
    },
    frame(elapsedMs) {
      if (isAtEnd()) running = false;
      if (!running) return STILL;
      if (playback.game.phase === "playing") return play(elapsedMs, recorded);
      promptMs += elapsedMs * clock.speed;
      if (promptMs >= PROMPT_MS) step();
      return STILL;
    },
  };
}
