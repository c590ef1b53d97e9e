import type { Run } from "@tick-arcade/core";
import type { Match } from "../rollback/match.ts";
import type { RoomOptions } from "./options.ts";
import { LEVELS_AHEAD } from "./shared-run.ts";

/** Work that the front end does in its own time. Its result is fetched, so it never arrives in the midst of a step. */
class Order<Result> {
  #key: readonly unknown[] = [];
  #result: Result | Error | undefined;

  /** Places the order that `key` stands for, unless that is done; and gives its result, once there is one. */
  fetch(key: readonly unknown[], make: () => Result | Promise<Result>): Result | Error | undefined {
    if (key.every((part, place) => part === this.#key[place])) return this.#result;
    this.#key = key;
    this.#result = undefined;
    void (async () => make())()
      .catch((error: unknown) => (error instanceof Error ? error : new Error(String(error))))
      .then((result) => {
        if (key === this.#key) this.#result = result;
      });
    return undefined;
  }
}

const noLevel = () => Promise.reject(new Error("only the other player's side can make one"));

/** Gets the levels and the runs that a room needs from its front end. */
export class Supply {
  /** Why the last thing asked for could not be made. Whoever asks clears it, once that is no longer wanted. */
  failure: string | undefined;
  readonly #options: RoomOptions;
  readonly #level = new Order<Parameters<Match["addLevel"]>[0]>();
  readonly #run = new Order<Run>();

  constructor(options: RoomOptions) {
    this.#options = options;
  }

  /** Keeps a run that adds levels ahead of its players. */
  addLevels(match: Match): void {
    const { game } = match.recorder;
    const { makeLevel = noLevel } = this.#options;
    const number = game.options.levels.length + 1;
    if (!match.terms.addsLevels || number > game.level + LEVELS_AHEAD) return;
    const level = this.#unlessFailed(this.#level.fetch([match, number], () => makeLevel(game.run, number)));
    if (level) match.addLevel(level);
  }

  /** The run that follows a match, once it is made. */
  runAfter(match: Match): Run | undefined {
    const { nextRun = (last: Run) => last } = this.#options;
    return this.#unlessFailed(this.#run.fetch([match], () => nextRun(match.recorder.game.run, match.terms)));
  }

  #unlessFailed<Result>(result: Result | Error | undefined): Result | undefined {
    this.failure = result instanceof Error ? result.message : undefined;
    return result instanceof Error ? undefined : result;
  }
}
