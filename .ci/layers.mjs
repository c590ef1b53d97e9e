/**
 * Which way imports point. In each folder, a line imports only from the lines below it, so the names on one line
 * do not import each other. `*` stands for each folder that is not named; a file that is not named may stand anywhere.
 */
// biome-ignore format: one layer a line
export const LAYERS = {
  "packages/core/src": ["index.ts", "catalog.ts", "games", "engine.ts", "session", "manual replay", "runtime platformer", "systems", "components levels", "engine"],
  "packages/core/src/games": ["*"],
  "packages/bots/src": ["index.ts", "environment", "generator", "*", "general drafting"],
  "packages/net/src": ["index.ts", "room relay", "rollback", "wire"],
  "apps/cli/src": ["arcade.ts worker.ts", "program.ts", "compare sim online", "*", "batch", "loading", "common bundled"],
  "apps/cli/src/play": ["scenes", "games", "controls", "graphics", "terminal"],
  "apps/cli/src/play/games": ["*"],
  "apps/web/src": ["main.ts embed.ts report.ts headless.ts", "routes.tsx", "screens embed report", "games", "player film", "stage", "input storage", "ui", "art audio"],
  "apps/web/src/games": ["*"],
};

/** What the source of each package must not import. None reaches into another's files either. */
export const BARRED = {
  "packages/core/src": /^(node:|@tick-arcade\/|pixi)/,
  "packages/bots/src": /^(node:|@tick-arcade\/(web|cli)|bitecs)/,
  "packages/net/src": /^(node:|ws$|@tick-arcade\/(bots|web|cli)|bitecs)/,
  "packages/tiled/src": /^(node:|@tick-arcade\/(?!core$))/,
  "apps/cli/src": /^(@tick-arcade\/(web|cli)|bitecs)/,
  "apps/web/src": /^(@tick-arcade\/(web|cli)|bitecs)/,
};

/** Folders that have no more than a stranger has: outside themselves, they import only these files and packages. */
export const PUBLIC_ONLY = {
  "packages/core/src/games/orchard": ["packages/core/src/engine.ts"],
  "apps/web/src/games/orchard": ["@tick-arcade/core", "tick-arcade/embed"],
};

/** Folders whose files may name each other's types: a world holds systems, and a system takes a world. */
export const RECURSIVE_TYPES = ["packages/core/src/engine", "packages/core/src/runtime"];
