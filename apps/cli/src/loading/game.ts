import { findGame, type GameDefinition, games, requireSameCore } from "@tick-arcade/core";
import { UsageError } from "../common/errors.ts";
import { guardGame } from "./guard.ts";
import { hasOwnCore, importModule, isModulePath } from "./module.ts";

/** What may stand for a game on the command line. */
export const GAME_CHOICES = `${Object.keys(games).join(", ")}, or the path of a module that exports a game`;

/** A shipped game by its name, or a game from outside by its module's path. Throws a `UsageError`. */
export async function loadGame(nameOrPath: string): Promise<GameDefinition> {
  const shipped = findGame(nameOrPath.toLowerCase());
  if (shipped) return shipped;
  if (!isModulePath(nameOrPath)) {
    throw new UsageError(`unknown game "${nameOrPath}"; expected ${GAME_CHOICES}`);
  }
  const exports = await importModule(nameOrPath, "game");
  const offered = isDefinition(exports.default) ? [exports.default] : Object.values(exports);
  const found = [...new Set(offered.filter(isDefinition))];
  if (found.length === 1) {
    requireSameCore(found[0]);
    return guardGame(found[0]);
  }
  throw new UsageError(
    found.length === 0
      ? `${nameOrPath} exports no game; expected the result of defineGame`
      : `${nameOrPath} exports ${found.length} games; make one of them the default export`,
  );
}

/** Several games, where they are named. Each keeps the core that is installed beside it. */
export async function loadGames(
  names: readonly (string | undefined)[],
): Promise<(GameDefinition | undefined)[]> {
  const loaded = new Map<string | undefined, GameDefinition>();
  // Once one module has been given the command's core, every later one gets it too.
  const inOrder = names
    .filter((name) => name !== undefined)
    .sort((a, b) => Number(hasOwnCore(b)) - Number(hasOwnCore(a)));
  for (const name of inOrder) loaded.set(name, await loadGame(name));
  return names.map((name) => loaded.get(name));
}

function isDefinition(value: unknown): value is GameDefinition {
  const { name, create, parseLevel } = Object(value);
  return typeof name === "string" && typeof create === "function" && typeof parseLevel === "function";
}
