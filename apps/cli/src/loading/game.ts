import { findGame, type GameDefinition, games } from "@tick-arcade/core";
import { UsageError } from "../common/errors.ts";
import { importModule, isModulePath } from "./module.ts";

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
  if (isDefinition(exports.default)) return exports.default;
  const found = [...new Set(Object.values(exports).filter(isDefinition))];
  if (found.length === 1) return found[0];
  throw new UsageError(
    found.length === 0
      ? `${nameOrPath} exports no game; expected the result of defineGame`
      : `${nameOrPath} exports ${found.length} games; make one of them the default export`,
  );
}

function isDefinition(value: unknown): value is GameDefinition {
  const { name, create, parseLevel } = Object(value);
  return typeof name === "string" && typeof create === "function" && typeof parseLevel === "function";
}
