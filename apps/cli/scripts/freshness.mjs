import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "../../..");

const SHARED = [
  "package.json",
  "pnpm-lock.yaml",
  "levels",
  "packages/core/src",
  "packages/core/vite.config.ts",
  "packages/bots/src",
  "packages/tiled/src",
  "packages/net/src",
];

/** What each app is built from, and a file that its build writes. */
const APPS = {
  cli: {
    output: "apps/cli/dist/arcade.js",
    sources: ["apps/cli/src", "apps/cli/vite.config.ts", "apps/web/src"],
  },
  web: {
    output: "apps/web/dist/sw.js",
    sources: ["apps/web/src", "apps/web/build", "apps/web/index.html", "apps/web/vite.config.ts"],
  },
};

/** Whether an app was never built, or any of its sources has changed since. */
export function isStale(app) {
  const { output, sources } = APPS[app];
  const built = statSync(join(ROOT, output), { throwIfNoEntry: false });
  return !built || [...SHARED, ...sources].some((source) => lastChange(join(ROOT, source)) > built.mtimeMs);
}

/** A folder's own time counts too, as it tells of a removed file. */
function lastChange(path) {
  const stats = statSync(path);
  if (!stats.isDirectory()) return stats.mtimeMs;
  const names = readdirSync(path).filter((name) => !name.includes(".generated."));
  return Math.max(stats.mtimeMs, ...names.map((name) => lastChange(join(path, name))));
}
