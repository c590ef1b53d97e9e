import { once } from "node:events";
import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { offerBundledPackages } from "../bundled/hooks.ts";
import { messageOf, UsageError } from "../common/errors.ts";
import { isFolder } from "../common/files.ts";
import { Call, timed, usualTimeout } from "../common/heartbeat.ts";
import { guardThread } from "./guard.ts";

/** The copy of the core that this thread's game runs on, once a user's module has settled it. */
let core: "installed" | "bundled" | undefined;

/** Whether a game's or bot's name is meant as the path of a module. */
export function isModulePath(name: string): boolean {
  return /[\\/]|\.[cm]?[jt]s$/i.test(name);
}

/**
 * Imports a user's module, by its path from the working folder. Throws a `UsageError`.
 *
 * A game runs on the core installed beside it, or else on the command's own. A bot must share its game's
 * copy, since the expert looks into the state with the engine's own components; so load the game first.
 */
export async function importModule(
  path: string,
  role: "game" | "bot",
  timeout = usualTimeout(),
): Promise<Readonly<Record<string, unknown>>> {
  if (isFolder(path)) throw new UsageError(`${path} is a folder; expected a JavaScript module`);
  const file = realpathSync(path);
  const keepsOwn = (role === "game" || core === "installed") && hasCore(dirname(file));
  if (!keepsOwn && core !== "bundled") offerBundledPackages();
  core = keepsOwn ? (core ?? "installed") : "bundled";
  guardThread();
  const loading = new AbortController();
  try {
    const load = () => Promise.race([import(pathToFileURL(file).href), stall(loading.signal)]);
    return await timed(load, role === "game" ? Call.loadGame : Call.loadBot, timeout);
  } catch (error) {
    throw new UsageError(`cannot load ${path}: ${messageOf(error)}`);
  } finally {
    loading.abort();
  }
}

/** Rejects when Node has nothing left to run, where it would end without a word. */
async function stall(signal: AbortSignal): Promise<never> {
  await once(process, "beforeExit", { signal });
  throw new Error("it awaits something that never comes");
}

/** An error's message, with the line of the user's own module that it came from, in place of a stack trace. */
export function describeCrash(
  error: unknown,
  names: readonly (string | undefined)[],
  message = messageOf(error),
): string {
  const stack = (error instanceof Error && error.stack) || "";
  for (const path of names) {
    const [, after] = path !== undefined && isModulePath(path) ? stack.split(`/${basename(path)}:`) : [];
    if (after) return `${message} (${path}:${Number.parseInt(after, 10)})`;
  }
  return message;
}

/** Whether this names a module that has the core installed beside it. */
export function hasOwnCore(path: string): boolean {
  return isModulePath(path) && existsSync(path) && hasCore(dirname(realpathSync(path)));
}

function hasCore(folder: string): boolean {
  const parent = dirname(folder);
  return existsSync(join(folder, "node_modules/@tick-arcade/core")) || (parent !== folder && hasCore(parent));
}
