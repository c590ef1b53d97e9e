import { setImmediate } from "node:timers/promises";
import type { LevelToProve, proveLevel } from "../batch/prove-level.ts";
import { compileLess } from "../common/compiler.ts";

/** Proves a level, in its turn. */
export type Prove = (job: LevelToProve) => ReturnType<typeof proveLevel>;

/**
 * Lends a way to prove levels on so many threads. One thread's work is done on this one, which starts sooner, unless
 * a proof `mayCrash` it.
 */
export async function withProofThreads<Result>(
  threads: number,
  mayCrash: boolean,
  use: (prove: Prove) => Promise<Result>,
): Promise<Result> {
  if (threads > 1 || mayCrash) {
    const { withPool } = await import("../common/pool.ts");
    return withPool(threads, (run) => use((job) => run<typeof proveLevel>("proveLevel", job)));
  }
  const here = await import("../batch/prove-level.ts");
  compileLess();
  // Each proof waits for a turn of its own, so that the verdict before it is printed first.
  return use((job) => setImmediate(job).then(here.proveLevel));
}
