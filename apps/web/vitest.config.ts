import { defineProject } from "vitest/config";

export default defineProject({
  test: { name: "web", include: ["test/**/*.test.ts"], exclude: ["test/browser/**"], testTimeout: 60_000 },
});
