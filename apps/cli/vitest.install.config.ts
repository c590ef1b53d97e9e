import { defineProject } from "vitest/config";

export default defineProject({
  test: {
    name: "install",
    include: ["test/install/**/*.test.ts"],
    // It installs and builds the whole project twice, in a copy, once the other tests have left the processor.
    sequence: { groupOrder: 2 },
    testTimeout: 900_000,
    hookTimeout: 900_000,
  },
});
