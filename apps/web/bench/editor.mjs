// Measures the built editor in headless Chromium: from an edit to its verdict, and strokes on the largest maze.
// Usage: editor [BUILT_CHECKOUT] [--levels N]

import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { runnerImport } from "vite";

const { values, positionals } = parseArgs({
  options: { levels: { type: "string" } },
  allowPositionals: true,
});
// Node 20 runs no TypeScript, and the measurements share the browser tests' helpers.
const { module } = await runnerImport(fileURLToPath(new URL("./editing.ts", import.meta.url)));
process.exitCode = await module.measureEditor(positionals[0], values.levels && Number(values.levels));
