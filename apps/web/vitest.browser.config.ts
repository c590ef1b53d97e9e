import { defineProject } from "vitest/config";

export default defineProject({
  test: {
    name: "browser",
    include: ["test/browser/**/*.test.ts"],
    globalSetup: "test/browser/support/global-setup.ts",
    // Games run in real time, so these go one file at a time, after the unit tests have left the processor.
    fileParallelism: false,
    sequence: { groupOrder: 1 },
    // A crash of Chromium itself says nothing of the site. No failed assertion is tried again.
    retry: { count: 1, condition: /Target page, context or browser has been closed/ },
    testTimeout: 180_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 45_000 } },
  },
});
