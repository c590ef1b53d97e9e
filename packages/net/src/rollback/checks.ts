import type { Recorder } from "@tick-arcade/core";
import { BadMessage } from "../wire/message.ts";

/** An honest side is never more than a few checks ahead. */
const MOST_WAITING = 64;

type Check = [step: number, hash: string];

/** Compares two sides' confirmed states, at steps that both choose alike. */
export class Checks {
  /** The last step at which the two are known to agree. */
  agreedAt: number | undefined;
  /** The first step at which they are known to differ. */
  mismatchAt: number | undefined;
  readonly #recorder: Recorder;
  readonly #send: (check: Check) => void;
  readonly #own = new Map<number, string>();
  readonly #theirs: Check[] = [];

  constructor(recorder: Recorder, send: (check: Check) => void) {
    this.#send = send;
    this.#recorder = recorder;
  }

  /** Notes the present state and sends its hash, unless that is done. */
  make(): void {
    const { steps, game } = this.#recorder;
    if (this.#own.has(steps)) return;
    const hash = game.hash();
    this.#own.set(steps, hash);
    this.#send([steps, hash]);
  }

  receive(check: Check): void {
    if (this.#theirs.push(check) > MOST_WAITING) throw new BadMessage("hashes came for steps far ahead");
    this.compare();
  }

  /** Call after each step. */
  compare(): void {
    const { steps, game } = this.#recorder;
    while (this.#theirs.length > 0 && this.#theirs[0][0] <= steps) {
      const [[step, hash]] = this.#theirs.splice(0, 1);
      // If this side made no check there, the other's run ended where this one's went on.
      if (hash === (step === steps ? game.hash() : this.#own.get(step))) this.agreedAt = step;
      else this.mismatchAt ??= step;
      for (const made of this.#own.keys()) if (made < step) this.#own.delete(made);
    }
  }
}
