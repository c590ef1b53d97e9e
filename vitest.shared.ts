import type { ViteUserConfig } from "vitest/config";

/** What the test settings of every package have in common. */
export const shared = {
  tags: [
    {
      name: "full",
      description: "Installs, long sweeps and the longer browser journeys: run by `test:full` alone",
    },
  ],
  // Test files share their worker, with its loaded modules and its browser.
  isolate: false,
  // Most tests are over before V8's usual, thorough compiling would pay.
  execArgv: ["--max-inlined-bytecode-size-cumulative=200", "--no-turbo-loop-peeling"],
  // Generous, since only a failing test waits them out.
  testTimeout: 180_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 45_000 } },
  // Node loads the built packages itself, as it does for users, and several times faster.
  server: { deps: { external: [/packages\/[a-z]+\/dist\//] } },
} satisfies ViteUserConfig["test"];
