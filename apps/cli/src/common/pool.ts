import { Tinypool } from "tinypool";
import { createHeartbeat, Hang, watchHeartbeat } from "./heartbeat.ts";

/** Left alone, V8 widens the nursery as a run goes on, and a long batch takes more memory than a short one. */
const YOUNG_GENERATION_MB = 6;

/**
 * Runs one of the functions of worker.ts, whose type is `Task`, on a free thread. Rejects if it throws or the
 * thread dies, and with a `Hang` if a user's code in it does not return.
 */
export type RunTask = <Task extends (argument: never) => unknown>(
  name: string,
  argument: Parameters<Task>[0],
) => Promise<Awaited<ReturnType<Task>>>;

/** Starts worker threads for the length of `use`. */
export async function withPool<Result>(
  threads: number,
  use: (run: RunTask) => Promise<Result>,
): Promise<Result> {
  const pool = new Tinypool({
    filename: new URL("./worker.js", import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB },
  });
  // A thread that dies between tasks has lost nothing, and the pool replaces it.
  pool.on("error", () => {});
  const run: RunTask = (name, argument) => {
    const heartbeat = createHeartbeat();
    const stop = new AbortController();
    const endWatch = watchHeartbeat(heartbeat, () => stop.abort(new Hang(heartbeat)));
    return pool
      .run({ argument, heartbeat }, { name, signal: stop.signal })
      .catch((error: unknown) => Promise.reject(stop.signal.reason ?? error))
      .finally(endWatch);
  };
  try {
    return await use(run);
  } finally {
    await pool.destroy();
  }
}
