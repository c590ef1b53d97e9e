// What the pool's threads can be asked to do. A thread loads only the task that it is given.

import { compileLess } from "./common/compiler.ts";
import { beatInto, type Heartbeat } from "./common/heartbeat.ts";
import { flush } from "./common/output.ts";

/** A task whose module is imported at its first use. */
function lazy<Argument, Result>(load: () => Promise<(argument: Argument) => Result>) {
  let task: ((argument: Argument) => Result) | undefined;
  return async ({ argument, heartbeat }: { argument: Argument; heartbeat: Heartbeat }) => {
    beatInto(heartbeat);
    if (!task) {
      task = await load();
      compileLess();
    }
    try {
      return await task(argument);
    } finally {
      // What a thread logs travels through the main one, and would be lost if the pool closed first.
      await flush(process.stderr);
    }
  };
}

export const proveLevel = lazy(async () => (await import("./batch/prove-level.ts")).proveLevel);
export const makeLevel = lazy(async () => (await import("./generate/make-level.ts")).makeLevel);
export const playChunk = lazy(async () => (await import("./batch/play-chunk.ts")).playChunk);
export const syncTestChunk = lazy(async () => (await import("./sim/sync-test.ts")).syncTestChunk);
export const verifyFile = lazy(async () => (await import("./replay/verify-file.ts")).verifyFile);
