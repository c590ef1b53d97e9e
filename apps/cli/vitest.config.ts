import { defineProject } from "vitest/config";

export default defineProject({
  test: {
    name: "cli",
    include: ["test/**/*.test.ts"],
    exclude: ["test/install/**"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 45_000 } },
    // Node loads the built packages itself, as it does for users, and several times faster.
    server: { deps: { external: [/packages\/[a-z]+\/dist\//] } },
  },
});
