import { describeValue } from "@tick-arcade/core";
import type { ProveOptions } from "./proof.ts";

/** How many ticks may pass between two calls of `shouldStop`. */
const TICKS_BETWEEN_ASKS = 256;

/** How much a search may still do, counted in simulated ticks so that it is the same on any machine. */
export interface Budget {
  /** Takes ticks from the budget. False once it has run out or was stopped. */
  spend(ticks?: number): boolean;
  readonly isSpent: boolean;
  /** A part of this budget: what is spent from it is spent from the whole too. */
  part(ticks: number): Budget;
  /** Why it ended, for an `unknown` verdict. */
  explain(): string;
}

/** A budget of `ticks` times the options' `effort`. Throws a `RangeError` for an effort that is no amount. */
export function createBudget(ticks: number, { effort = 1, shouldStop }: ProveOptions = {}): Budget {
  if (!(effort > 0))
    throw new RangeError(`the effort must be a number above 0, not ${describeValue(effort)}`);
  const limit = ticks * effort;
  let spent = 0;
  let askAt = 0;
  let stopped = false;
  const whole: Budget = {
    spend(amount = 1) {
      spent += amount;
      if (spent >= askAt && !stopped) {
        askAt = spent + TICKS_BETWEEN_ASKS;
        stopped = shouldStop?.() ?? false;
      }
      return !whole.isSpent;
    },
    get isSpent() {
      return stopped || spent > limit;
    },
    part: (share) => partOf(whole, share),
    explain: () =>
      stopped
        ? "the search was stopped before it found a win or a reason why there is none"
        : "the search ran out of budget before it found a win or a reason why there is none",
  };
  return whole;
}

function partOf(whole: Budget, ticks: number): Budget {
  let left = ticks;
  const part: Budget = {
    spend(amount = 1) {
      left -= amount;
      return whole.spend(amount) && left >= 0;
    },
    get isSpent() {
      return left < 0 || whole.isSpent;
    },
    part: (share) => partOf(part, share),
    explain: whole.explain,
  };
  return part;
}
