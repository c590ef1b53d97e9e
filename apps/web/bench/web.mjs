// Measures the built site in headless Chromium. Usage: web.mjs [bytes] [growth] [rest] [canvas] [webgl]; all by default.
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";

// Node 20 runs no TypeScript, and the measurements share the browser tests' helpers.
const { module } = await runnerImport(fileURLToPath(new URL("./measure.ts", import.meta.url)));
process.exitCode = await module.measure(process.argv.slice(2));
