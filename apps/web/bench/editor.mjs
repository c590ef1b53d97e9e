// Measures the built editor in headless Chromium: from an edit to its verdict, and strokes on the largest maze.
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";

// Node 20 runs no TypeScript, and the measurements share the browser tests' helpers.
const { module } = await runnerImport(fileURLToPath(new URL("./editing.ts", import.meta.url)));
process.exitCode = await module.measureEditor();
