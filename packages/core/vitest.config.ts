import { defineProject } from "vitest/config";

export default defineProject({
  test: {
    name: "core",
    testTimeout: 120_000,
    // Node loads the built packages itself, as it does for users, and several times faster.
    server: { deps: { external: [/packages\/[a-z]+\/dist\//] } },
  },
});
