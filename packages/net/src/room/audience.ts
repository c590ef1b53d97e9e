import { CORE_VERSION } from "@tick-arcade/core";
import type { Pair } from "../rollback/input.ts";
import type { Match } from "../rollback/match.ts";
import { RELAY_LIMITS } from "../wire/relay-protocol.ts";
import type { News, WatcherMessage } from "./messages.ts";
import type { SharedRun } from "./shared-run.ts";

import type { RoomState } from "./state.ts";

const BATCH_MS = 100;
/** Watchers who come and go are sent the run no faster than this, which leaves most of the rate to play. */
const RUN_BYTES_PER_MS = RELAY_LIMITS.bytesPerSecond / 4 / 1000;
const LEAST_MS_BETWEEN_RUNS = 500;

/** Tells the watchers the run, and then each confirmed step. One message serves them all. */
export class Audience {
  readonly #run: SharedRun;
  readonly #send: (message: WatcherMessage) => void;
  /** What the watchers have been told. */
  #told: { readonly match: Match; readonly arrivals: number; levels: number; news: string } | undefined;
  #steps: Pair[] = [];
  #stepsAt = Number.NEGATIVE_INFINITY;
  #nextRunAt = Number.NEGATIVE_INFINITY;

  constructor(run: SharedRun, send: (message: WatcherMessage) => void) {
    this.#run = run;
    this.#send = send;
  }

  note(inputs: Pair): void {
    if (this.#told) this.#steps.push(inputs);
  }

  /** Nobody watches, or the other player tells them. */
  forget(): void {
    this.#told = undefined;
    this.#steps = [];
  }

  /** `arrivals` is the relay's count of watchers who have come. */
  tell(now: number, arrivals: number, { mode, names, isOver, wasEnded }: RoomState): void {
    const hold = mode === "lobby" || mode === "paused" || mode === "waiting" ? mode : undefined;
    const news: News = { names: [...names], hold, isOver, wasEnded };
    const { match } = this.#run;
    if (this.#told?.match !== match) this.forget();
    if (!match) return;
    const isRunDue = this.#told?.arrivals !== arrivals && now >= this.#nextRunAt;
    if (isRunDue || news.isOver || now - this.#stepsAt >= BATCH_MS) this.#tellSteps(now);
    if (isRunDue) this.#tellRun(now, match, arrivals);
    const json = JSON.stringify(news);
    if (!this.#told || this.#told.news === json) return;
    this.#told.news = json;
    this.#send(["news", news]);
  }

  #tellSteps(now: number): void {
    if (!this.#told) return;
    for (const level of this.#run.levelsAfter(this.#told.levels)) {
      this.#send(["level", level]);
      this.#told.levels = level.number;
    }
    if (this.#steps.length === 0) return;
    const { steps, game } = this.#told.match.recorder;
    this.#send(["steps", { from: steps - this.#steps.length, inputs: this.#steps, hash: game.hash() }]);
    this.#steps = [];
    this.#stepsAt = now;
  }

  #tellRun(now: number, match: Match, arrivals: number): void {
    const { record, standing } = this.#run;
    const message: WatcherMessage = [
      "run",
      { version: CORE_VERSION, isForNewcomers: this.#told !== undefined, record },
    ];
    const { length } = JSON.stringify(message);
    // The relay would refuse the sender, and a watcher must not be able to end the players' run.
    if (length < RELAY_LIMITS.messageBytes) this.#send(message);
    this.#told = { match, arrivals, levels: standing.levels, news: "" };
    this.#nextRunAt = now + LEAST_MS_BETWEEN_RUNS + length / RUN_BYTES_PER_MS;
  }
}
