// What the pool's threads can be asked to do. A thread loads only the task that it is given.

import { guardThread } from "./batch/thread.ts";
import { compileLess } from "./common/compiler.ts";

guardThread();

/** A task whose module is imported at its first use. */
function lazy<Argument, Result>(load: () => Promise<(argument: Argument) => Result>) {
  let task: ((argument: Argument) => Result) | undefined;
  return async (argument: Argument) => {
    if (!task) {
      task = await load();
      compileLess();
    }
    return task(argument);
  };
}

export const proveLevel = lazy(async () => (await import("./batch/prove-level.ts")).proveLevel);
export const makeLevel = lazy(async () => (await import("./generate/make-level.ts")).makeLevel);
export const playTries = lazy(async () => (await import("./measure/play-tries.ts")).playTries);
export const playGames = lazy(async () => (await import("./sim/play-games.ts")).playGames);
