import { setFlagsFromString } from "node:v8";

/**
 * With its usual inlining and loop peeling, V8 spends half of a short job compiling, and a long one runs no faster.
 * Call this once the threads have started: after a change of flags, each compiles Node's own code afresh.
 */
export function compileLess(): void {
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=200 --no-turbo-loop-peeling");
}
