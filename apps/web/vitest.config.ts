import { defineProject } from "vitest/config";
import { shared } from "../../vitest.shared.ts";

export default defineProject({
  test: {
    ...shared,
    name: "web",
    include: ["test/**/*.test.ts"],
    exclude: ["test/browser/**"],
    setupFiles: "test/fresh-start.ts",
  },
});
