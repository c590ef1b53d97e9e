import Module, { type ResolveHook } from "node:module";

/** The command's own copy of each package, beside this file. */
const BUNDLED = new Map([
  ["@tick-arcade/core", "./core.js"],
  ["@tick-arcade/core/engine", "./engine.js"],
  ["@tick-arcade/bots", "./bots.js"],
  ["@tick-arcade/net", "./net.js"],
]);

/** Gives users' modules the command's own copies of the packages. */
export const resolve: ResolveHook = (specifier, context, next) => {
  const bundled = BUNDLED.get(specifier);
  return next(bundled === undefined ? specifier : new URL(bundled, import.meta.url).href, context);
};

/** Puts `resolve` to work in this thread. Node 20 has only `register`, of which Node 26 warns. */
export function offerBundledPackages(): void {
  if ("registerHooks" in Module && typeof Module.registerHooks === "function")
    Module.registerHooks({ resolve });
  else Module.register("./hooks.js", import.meta.url);
}
