/** Turns a display's uneven frames into a game's even ticks. It reads no time itself. */
export interface Clock {
  /** Game time to real time: 1 is full speed. */
  speed: number;
  /** How far the present is from the last tick to the next, from 0 up to 1. */
  readonly alpha: number;
  /** Notes that `elapsedMs` of real time has passed, and gives the number of ticks now due. */
  advance(elapsedMs: number): number;
  /** Forgets the part of a tick that has passed. */
  reset(): void;
}

/** After a longer stall the game slips, since a burst of unseen ticks would get the player killed. */
const MAX_CATCH_UP_MS = 250;
/** Lets frames that add up to a tick, but for rounding, count as one. */
const ROUNDING = 1e-6;

/** Makes a fixed-step clock. */
export function createClock(ticksPerSecond: number): Clock {
  let owed = 0;
  return {
    speed: 1,
    get alpha() {
      return Math.max(owed, 0);
    },
    advance(elapsedMs) {
      if (elapsedMs > 0) owed += (Math.min(elapsedMs, MAX_CATCH_UP_MS) * this.speed * ticksPerSecond) / 1000;
      const due = Math.floor(owed + ROUNDING);
      owed -= due;
      return due;
    },
    reset() {
      owed = 0;
    },
  };
}
