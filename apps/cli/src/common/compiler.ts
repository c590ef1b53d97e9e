import { setFlagsFromString } from "node:v8";

/**
 * With its usual inlining and loop peeling, V8 spends half of a short job compiling, and a long one runs no faster.
 * Call this once a job's modules are loaded: after a change of flags, Node compiles its own code afresh.
 */
export function compileLess(): void {
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=200 --no-turbo-loop-peeling");
  // Node 20 optimizes a function much sooner than later versions, which do not know this flag.
  if (process.versions.node.startsWith("20.")) setFlagsFromString("--interrupt-budget=250000");
}
