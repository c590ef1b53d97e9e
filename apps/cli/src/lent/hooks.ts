import type { ResolveHook } from "node:module";

/** The command's own copy of each package, beside this file. */
const LENT = new Map([
  ["@tick-arcade/core", "./core.js"],
  ["@tick-arcade/core/engine", "./engine.js"],
  ["@tick-arcade/bots", "./bots.js"],
]);

/** Gives users' modules the command's own copies of the packages. */
export const resolve: ResolveHook = (specifier, context, next) => {
  const lent = LENT.get(specifier);
  return next(lent === undefined ? specifier : new URL(lent, import.meta.url).href, context);
};
