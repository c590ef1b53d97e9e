// A thread that is stuck in a user's code cannot say so. It notes each call in shared memory, and another watches.

import { GameFault, UsageError } from "./errors.ts";
import { decimal } from "./options.ts";

export const USUAL_TIMEOUT_SECONDS = 10;
const LOOK_MS = 100;

/** `beats` rises as a call begins and again as it ends, so it is odd while one is awaited. */
const Word = { beats: 0, call: 1, seconds: 2, seed: 3, tick: 4, game: 5 } as const;

/** The kinds of call into a user's code. */
export const Call = { loadGame: 0, loadBot: 1, game: 2, bot: 3 } as const;
/** One of them. */
export type Call = (typeof Call)[keyof typeof Call];

/** By `Call`. */
const UNANSWERED = [
  "the game's module did not load",
  "the bot's module did not load",
  "the game's code did not return",
  "the bot gave no answer",
];

/** What a thread shares with the one that watches it. */
export type Heartbeat = Float64Array;

/** A call that ran past its limit. */
export class Hang extends GameFault {
  /** What `noteGame` was last told. */
  readonly game: number;

  constructor(heartbeat: Heartbeat) {
    const [, call, seconds, seed, tick, game] = heartbeat;
    const setting = call === Call.loadBot || call === Call.bot ? "--bot-timeout" : "ARCADE_TIMEOUT";
    super(`${UNANSWERED[call]} within ${seconds} s; ${setting} sets the limit`, seed, tick);
    this.game = game;
  }
}

/** A heartbeat of no call yet. */
export function createHeartbeat(): Heartbeat {
  return new Float64Array(new SharedArrayBuffer(Object.keys(Word).length * Float64Array.BYTES_PER_ELEMENT));
}

let own = createHeartbeat();

/** Has this thread note its calls in a heartbeat that another thread watches. */
export function beatInto(heartbeat: Heartbeat): void {
  own = heartbeat;
}

/** How many seconds one call into a user's code may take; 0 for any time. Throws a `UsageError`. */
export function usualTimeout(): number {
  const text = process.env.ARCADE_TIMEOUT;
  const seconds = text ? decimal(text) : USUAL_TIMEOUT_SECONDS;
  if (seconds >= 0) return seconds;
  throw new UsageError(`ARCADE_TIMEOUT is "${text}"; expected a number of seconds, such as 10 or 0.5`);
}

/** Notes which game of a batch this thread has come to. */
export function noteGame(number: number): void {
  own[Word.game] = number;
}

/**
 * Notes that a call begins, in the run of this seed if it is in one. Gives whether `endCall` must follow: a call
 * within another, such as a step that a bot looks ahead by, is part of that one.
 */
export function beginCall(call: Call, seconds: number, seed = Number.NaN, tick = 0): boolean {
  if (seconds === 0 || isAwaited(own[Word.beats])) return false;
  own[Word.call] = call;
  own[Word.seconds] = seconds;
  own[Word.seed] = seed;
  own[Word.tick] = tick;
  own[Word.beats]++;
  return true;
}

/** Notes that the call has returned, or thrown. */
export function endCall(): void {
  own[Word.beats]++;
}

/** `beginCall` and `endCall`, around a call that may give a promise. */
export async function timed<Result>(
  call: () => Result,
  ...note: Parameters<typeof beginCall>
): Promise<Awaited<Result>> {
  const isTimed = beginCall(...note);
  try {
    return await call();
  } finally {
    if (isTimed) endCall();
  }
}

/** Tells when one call has run past its limit. Gives the function that ends the watch. */
export function watchHeartbeat(heartbeat: Heartbeat, onHang: () => void): () => void {
  let seen = 0;
  // Counted in looks, not by the clock, so that a suspended process does not wake to a timeout.
  let silentMs = 0;
  const timer = setInterval(() => {
    const beats = heartbeat[Word.beats];
    silentMs = beats === seen && isAwaited(beats) ? silentMs + LOOK_MS : 0;
    seen = beats;
    if (silentMs === 0 || silentMs < 1000 * heartbeat[Word.seconds]) return;
    clearInterval(timer);
    onHang();
  }, LOOK_MS);
  return () => clearInterval(timer);
}

function isAwaited(beats: number): boolean {
  return (beats & 1) === 1;
}
