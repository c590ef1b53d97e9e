import { setImmediate } from "node:timers/promises";
import type { Claim, proveLevel } from "../batch/prove-level.ts";
import { compileLess } from "../common/compiler.ts";

/** Proves a level, in its turn. */
export type Prover = (claim: Claim) => ReturnType<typeof proveLevel>;

/**
 * Lends a prover that works on so many threads. One thread's work is done on this one, which starts sooner, unless
 * a proof `mayCrash` it.
 */
export async function withProver<Result>(
  threads: number,
  mayCrash: boolean,
  use: (prove: Prover) => Promise<Result>,
): Promise<Result> {
  if (threads > 1 || mayCrash) {
    const { withPool } = await import("../common/pool.ts");
    return withPool(threads, (run) => use((claim) => run<typeof proveLevel>("proveLevel", claim)));
  }
  const here = await import("../batch/prove-level.ts");
  compileLess();
  // Each proof waits for a turn of its own, so that the verdict before it is printed first.
  return use((claim) => setImmediate(claim).then(here.proveLevel));
}
