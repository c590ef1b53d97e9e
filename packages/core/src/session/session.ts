import { Button } from "../engine/input.ts";
import { isFinal } from "../engine/phase.ts";
import type { Recorder } from "../replay/recorder.ts";
import type { Clock } from "../runtime/clock.ts";
import { createLoop, type Frame, type InputSource, STILL } from "./loop.ts";
import type { StepInput } from "./predict.ts";

/** Who or what moves the game now. It stands still while `paused`, and while a `prompt` waits. */
export type Mode = "playing" | "bot" | "rewinding" | "paused" | "prompt";

/** A bot that supplies input until it is stopped. */
export interface BotSource extends InputSource {
  stop(): void;
}

/** What a session needs from its front end. */
export interface SessionOptions {
  readonly input: InputSource;
  onMode?(mode: Mode): void;
  /** Follows each step forward. */
  onTick?(): void;
  /** Comes before a rewind that has something to take back. */
  onRewind?(): void;
  /** Makes the bot for `showMe`. */
  startBot?(): BotSource;
  /** Whether frames carry `next`, to draw between ticks. It costs one more tick a frame. */
  readonly predict?: boolean;
}

/** A run being played: what moves it at each frame, with its pause, prompts and rewind. It starts paused. */
export interface Session {
  readonly mode: Mode;
  readonly clock: Clock;
  /** False at a pause or a prompt. */
  readonly isMoving: boolean;
  readonly isBotThinking: boolean;
  /** Whether the run is won, lost or ended. */
  readonly isOver: boolean;
  /** Whether it is over by `end`. */
  readonly wasEnded: boolean;
  /** Goes on from wherever the game is: into play, or to the prompt that it waits at. It ends a rewind, and takes back an `end`. */
  proceed(): void;
  /** Stands still: paused, or at the prompt that the game waits at. */
  hold(): void;
  /** Holds, unless it stands still already. */
  pause(): void;
  togglePause(): void;
  /** Runs backward over so many seconds of play, or until `proceed`. */
  rewind(seconds?: number): void;
  /** Answers the prompt, and plays on. */
  confirm(): void;
  /** Presses Retry for every player, and plays on. */
  retry(): void;
  /** Ends the run where it stands, at a last prompt. The game and its replay do not change. */
  end(): void;
  /** Answers any prompt, and lets the bot play until the level or the life ends. */
  showMe(): void;
  /** Takes the game back from the bot, if it is playing. */
  takeOver(): void;
  /** Moves the run on by one display frame, and says what to draw. */
  frame(elapsedMs: number): Frame;
  /** Stops the bot. Call it when leaving. */
  stop(): void;
}

/** Time runs backward this many times as fast as forward. */
const REWIND_SPEED = 2;

/** How far back a single press of Rewind goes, where a key cannot be held. */
export const SHORT_REWIND_SECONDS = 3;

/** Makes the logic of a run, for any front end. It reads no time and no device itself. */
export function createSession(recorder: Recorder, options: SessionOptions): Session {
  const { game } = recorder;
  const { clock, play } = createLoop(game, step, options.predict ?? false);
  let mode: Mode = "paused";
  let bot: BotSource | undefined;
  /** The bot shows one level and one life, also in a game that has no prompt between them. */
  let botsTurn = { level: 0, lives: 0 };
  let stepsToRewind = 0;
  let shown = STILL;
  let wasEnded = false;

  const isMoving = () => mode !== "paused" && mode !== "prompt";
  const hold = () => enter(game.phase === "playing" && !wasEnded ? "paused" : "prompt");

  function proceed(): void {
    wasEnded = false;
    enter(game.phase === "playing" ? "playing" : "prompt");
  }

  function pause(): void {
    if (isMoving()) hold();
  }

  function step(input: StepInput): void {
    recorder.step(input);
    shown = STILL;
    options.onTick?.();
  }

  function enter(next: Mode): void {
    bot?.stop();
    bot = next === "bot" ? options.startBot?.() : undefined;
    mode = next;
    options.onMode?.(next);
  }

  function passPrompt(): void {
    if (game.phase !== "playing") step({ buttons: Button.Confirm });
  }

  function goBack(elapsedMs: number): Frame {
    const due = Math.min(clock.advance(elapsedMs) * REWIND_SPEED, stepsToRewind);
    stepsToRewind -= due;
    recorder.rewind(due);
    if (stepsToRewind === 0) proceed();
    return STILL;
  }

  function goForward(elapsedMs: number): Frame {
    const moved = play(elapsedMs, bot ?? options.input);
    if (game.phase !== "playing") enter("prompt");
    else if (bot && (game.level !== botsTurn.level || game.lives < botsTurn.lives)) hold();
    botsTurn.lives = game.lives;
    return moved;
  }

  return {
    clock,
    get mode() {
      return mode;
    },
    get isMoving() {
      return isMoving();
    },
    get isBotThinking() {
      return bot !== undefined && bot.peek() === undefined;
    },
    get isOver() {
      return wasEnded || isFinal(game.phase);
    },
    get wasEnded() {
      return wasEnded;
    },
    proceed,
    hold,
    pause,
    togglePause: () => (mode === "paused" ? proceed() : pause()),
    rewind(seconds = Number.POSITIVE_INFINITY) {
      if (recorder.steps > 0) options.onRewind?.();
      wasEnded = false;
      stepsToRewind = Math.round(seconds * game.definition.ticksPerSecond);
      enter("rewinding");
    },
    confirm() {
      if (wasEnded) return;
      passPrompt();
      proceed();
    },
    retry() {
      if (wasEnded) return;
      const press = { buttons: Button.Retry };
      const { players } = game.options;
      step(players > 1 ? Array(players).fill(press) : press);
      proceed();
    },
    end() {
      wasEnded = !isFinal(game.phase);
      hold();
    },
    showMe() {
      if (wasEnded) return;
      passPrompt();
      botsTurn = { level: game.level, lives: game.lives };
      enter(options.startBot ? "bot" : "playing");
    },
    takeOver() {
      if (mode === "bot") proceed();
    },
    frame(elapsedMs) {
      if (isMoving()) shown = mode === "rewinding" ? goBack(elapsedMs) : goForward(elapsedMs);
      return shown;
    },
    stop: () => bot?.stop(),
  };
}
