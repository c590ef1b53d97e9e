import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { messageOf, UsageError } from "../common/errors.ts";
import { isFolder } from "../common/files.ts";

/** Whether a game's or bot's name is meant as the path of a module. */
export function isModulePath(name: string): boolean {
  return /[\\/]|\.[cm]?[jt]s$/i.test(name);
}

/** Imports a user's module, by its path from the working folder. Throws a `UsageError`. */
export async function importModule(path: string): Promise<Readonly<Record<string, unknown>>> {
  if (isFolder(path)) throw new UsageError(`${path} is a folder; expected a JavaScript module`);
  // Stdout holds the results alone, whatever the module logs.
  console.log = console.info = console.debug = console.error;
  try {
    return await import(pathToFileURL(resolve(path)).href);
  } catch (error) {
    throw new UsageError(`cannot load ${path}: ${messageOf(error)}`);
  }
}
