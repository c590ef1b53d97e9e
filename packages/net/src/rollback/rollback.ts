import { type Clock, createClock, type Frame, type InputSource, type Point } from "@tick-arcade/core";
import * as v from "valibot";
import { BadMessage, list, type MessageOf, readMessage, text, whole } from "../wire/message.ts";
import { Checks } from "./checks.ts";
import { buttonsOf, guessAfter, otherSeat, Packed, type Pair, pack, type Seat } from "./input.ts";
import { eventsOf, type Match } from "./match.ts";
import { Pace } from "./pace.ts";
import { Smoothing } from "./smoothing.ts";

const DELAY_MS = 20;
const WINDOW_MS = 300;
/** The most that either may be. A side that is further ahead than both allow is refused. */
const LONGEST_MS = 1000;
/** A change of input is sent at once. No change is what the other side guesses, so it can wait this long. */
const BATCH_MS = 50;

export const ROLLBACK_MESSAGES = {
  /** The sender's lead in milliseconds, and its next inputs. */
  in: v.strictTuple([whole(-4 * LONGEST_MS, 4 * LONGEST_MS), list(Packed, 1000)]),
  /** A confirmed step, and the state's hash after it. */
  hash: v.strictTuple([whole(), text(16)]),
};

/** What one side sends the other. It survives JSON. */
export type RollbackMessage = MessageOf<typeof ROLLBACK_MESSAGES>;

/** How much of the network's delay is hidden, and how. Each is rounded down to whole ticks, and is at most 1000. */
export interface Timing {
  /** How long one's own input waits before it acts: 20 by default. More makes corrections smaller. */
  readonly delayMs?: number | undefined;
  /** How far play may run ahead of the other side's input before it waits: 300 by default. */
  readonly windowMs?: number | undefined;
}

/** What one side of a match needs. */
export interface RollbackOptions extends Timing {
  readonly seat: Seat;
  readonly input: InputSource;
  /** Carries a message to the other side's `receive`. Messages must arrive in order, and none may be lost. */
  send(message: RollbackMessage): void;
  /** Plays the other seat here, in place of a side that sends. */
  readonly standIn?: InputSource | undefined;
  /** Whether frames carry `next`, to draw between ticks. */
  readonly predict?: boolean | undefined;
}

/** A frame of online play. */
export interface OnlineFrame extends Frame {
  /** By entity id: how far from its place to draw it, in pixels, so that a correction slides and does not jump. */
  readonly offsets?: ReadonlyMap<number, Point>;
}

/**
 * One side of a match. Each side makes one input a tick and sends it; the nth of one side and the nth of the other
 * are the nth step. Both must start from the same confirmed state.
 */
export class Rollback {
  /** Whether the last tick that was due had to wait for the other side. */
  isWaiting = false;
  readonly #match: Match;
  readonly #options: RollbackOptions;
  readonly #clock: Clock;
  readonly #checks: Checks;
  readonly #pace = new Pace();
  readonly #smoothing = new Smoothing();
  readonly #tickMs: number;
  /** In ticks. */
  readonly #delay: number;
  readonly #window: number;
  // These three begin at the first step that is not confirmed.
  readonly #own: Packed[] = [];
  readonly #theirs: Packed[] = [];
  /** What the predicted game took for the other side's inputs. */
  #guesses: Packed[] = [];
  #unsent: Packed[] = [];
  #lastOwn: Packed = 0;
  #lastTheirs: Packed = 0;
  #pressed = 0;
  #wasWrong = false;
  #isClosed = false;

  constructor(match: Match, options: RollbackOptions) {
    const { ticksPerSecond } = match.game.definition;
    const { delayMs = DELAY_MS, windowMs = WINDOW_MS } = options;
    if (![delayMs, windowMs].every((ms) => ms >= 0 && ms <= LONGEST_MS)) {
      throw new RangeError(`delayMs and windowMs must be from 0 to ${LONGEST_MS}`);
    }
    this.#match = match;
    this.#options = options;
    this.#clock = createClock(ticksPerSecond);
    this.#checks = new Checks(match.recorder, (check) => options.send(["hash", check]));
    this.#tickMs = 1000 / ticksPerSecond;
    this.#delay = options.standIn ? 0 : Math.floor((delayMs * ticksPerSecond) / 1000);
    this.#window = Math.max(Math.floor((windowMs * ticksPerSecond) / 1000), 1);
    match.takeBack();
  }

  /** The step at which the two sides were found to differ, if they were. Nothing is confirmed after that. */
  get mismatchAt(): number | undefined {
    return this.#checks.mismatchAt;
  }

  /** Whether the other side is known to hold the same state as this one has confirmed. */
  get isAgreed(): boolean {
    return this.#checks.agreedAt === this.#match.recorder.steps;
  }

  /** Adds buttons, such as Confirm or Retry, to the next input alone. */
  press(buttons: number): void {
    this.#pressed |= buttons;
  }

  /** Whether any of these buttons was pressed, and has not acted yet. */
  isPressing(buttons: number): boolean {
    const waiting = this.#own.slice(this.#guesses.length).map(buttonsOf);
    return [this.#pressed, ...waiting].some((held) => held & buttons);
  }

  /** Takes what the other side sent. Throws a `BadMessage`. */
  receive(message: unknown): void {
    const [type, body] = readMessage(ROLLBACK_MESSAGES, message);
    if (type === "hash") this.#checks.receive(body);
    else this.#receiveInputs(...body);
  }

  /** Moves play on by one display frame, and says what to draw. */
  frame(elapsedMs: number): OnlineFrame {
    const { input, predict } = this.#options;
    this.#smoothing.fade(elapsedMs);
    this.#correct();
    this.#clock.speed = this.#pace.speed;
    for (let due = this.#clock.advance(elapsedMs); due > 0 && !this.#isClosed; due--) {
      this.isWaiting = !this.#tick();
      if (this.isWaiting) break;
    }
    if (this.isWaiting) this.flush();
    const { offsets } = this.#smoothing;
    if (!predict || this.isWaiting) return { alpha: 0, offsets };
    const place = this.#guesses.length;
    const coming = this.#pair(this.#own[place] ?? pack(input.peek(), this.#match.game), this.#guess(place));
    const next = this.#match.lookAhead(coming);
    return next ? { alpha: this.#clock.alpha, next, offsets } : { alpha: 0, offsets };
  }

  /** Sends the inputs that were held back. Call it when frames stop. */
  flush(): void {
    if (this.#unsent.length > 0) this.#options.send(["in", [Math.round(this.#pace.lead), this.#unsent]]);
    this.#unsent = [];
  }

  /** Ends play, once each side has all that the other made. Both then confirm as far as the shorter list goes. */
  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.flush();
    this.#confirm();
    this.#checks.make();
    this.#match.takeBack();
  }

  #receiveInputs(theirLead: number, inputs: Packed[]): void {
    if (this.#isClosed) return;
    this.#theirs.push(...inputs);
    this.#lastTheirs = inputs.at(-1) ?? this.#lastTheirs;
    const lead = (this.#own.length + this.#clock.alpha - this.#theirs.length) * this.#tickMs;
    if (lead < -3 * LONGEST_MS) throw new BadMessage("inputs came for ticks far ahead");
    this.#pace.measure(lead, theirLead);
    this.#advance();
  }

  /** Makes this side's next input, unless it must wait. */
  #tick(): boolean {
    const { input, standIn, seat } = this.#options;
    const { game, recorder } = this.#match;
    if (this.#own.length >= this.#delay + this.#window) return false;
    if (standIn) {
      const given = game.phase === "playing" ? standIn.take() : {};
      if (!given) return false;
      this.#theirs.push(pack(given, game));
    }
    const own = pack(input.take(), game, this.#pressed);
    this.#pressed = 0;
    this.#own.push(own);
    this.#unsent.push(own);
    if (own !== guessAfter(this.#lastOwn) || this.#unsent.length * this.#tickMs >= BATCH_MS) this.flush();
    this.#lastOwn = own;
    const events = this.#predict();
    this.#advance();
    input.settle?.(events);
    standIn?.settle?.(eventsOf(recorder.game, otherSeat(seat)));
    return true;
  }

  #advance(): void {
    this.#confirm();
    if (this.#match.isFinished) this.close();
  }

  /** Confirms each step that has both its inputs, and whose delay is over. */
  #confirm(): void {
    const { recorder, game } = this.#match;
    const keep = this.#isClosed ? 0 : this.#delay;
    const isKnown = () => this.#own.length > keep && this.#theirs.length > 0;
    while (isKnown() && this.#match.canConfirm && this.mismatchAt === undefined) {
      const [[own], [theirs]] = [this.#own.splice(0, 1), this.#theirs.splice(0, 1)];

      if (theirs !== this.#guesses.shift()) this.#wasWrong = true;
      this.#match.confirm(this.#pair(own, theirs));
      // A check is kept until the other side's comes, and a stand-in sends none.
      if (!this.#options.standIn && recorder.steps % game.definition.ticksPerSecond === 0)
        this.#checks.make();
      this.#checks.compare();
    }
  }

  /** If a guess was wrong, predicts afresh from the confirmed state: once a frame, however many were. */
  #correct(): void {
    const match = this.#match;
    if (this.#isClosed || !(this.#wasWrong || match.isTakenBack)) return;
    this.#smoothing.across(match.game, () => {
      match.takeBack();
      this.#guesses = [];
      this.#predict();
    });
    this.#wasWrong = match.isTakenBack = false;
    this.#advance();
  }

  /** Brings the predicted game up to the present, and gives this side's events of its last step. */
  #predict(): ReturnType<Match["predict"]> {
    let events: ReturnType<Match["predict"]> = [];
    for (let place = this.#guesses.length; place < this.#own.length - this.#delay; place++) {
      this.#guesses.push(this.#guess(place));
      events = this.#match.predict(this.#pair(this.#own[place], this.#guesses[place]), this.#options.seat);
    }
    return events;
  }

  #guess(place: number): Packed {
    return this.#theirs[place] ?? guessAfter(this.#lastTheirs);
  }

  #pair(own: Packed, theirs: Packed): Pair {
    return this.#options.seat === 0 ? [own, theirs] : [theirs, own];
  }
}
