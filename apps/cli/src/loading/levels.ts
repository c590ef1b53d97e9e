import { basename, dirname, join } from "node:path";
import { foreignFile, type GameDefinition, type Level, LevelError } from "@tick-arcade/core";
import { isMap } from "@tick-arcade/tiled/names";
import { isLevelError, UsageError } from "../common/errors.ts";
import { isFolder, readLevelFile } from "../common/files.ts";
import { identify, mistakenFor } from "./identify.ts";
import { readCampaignAt, readMapFile } from "./maps.ts";

/**
 * The levels that `--levels` names: a level file, a folder or a playlist; without it, the shipped ones.
 * Throws a `UsageError`, or a `LevelError` whose files open from the working folder.
 */
export function loadLevels(definition: GameDefinition, path: string | undefined): readonly Level[] {
  if (path === undefined) return definition.campaign();
  if (isFolder(path)) return readCampaign(definition, path);
  const data = readLevelFile(path);
  if (isPlaylistOf(definition, path, data)) return readCampaign(definition, dirname(path), basename(path));
  return [parseLevelFile(definition, path, data)];
}

/** Whether a file is a playlist of this game. */
export function isPlaylistOf(definition: GameDefinition, path: string, data: Uint8Array): boolean {
  const { sort, game } = identify(path, data, definition);
  return sort === "playlist" && game === definition;
}

/** One level. Throws a `UsageError` for a file of another game, and otherwise a `LevelError`. */
export function parseLevelFile(definition: GameDefinition, path: string, data: Uint8Array): Level {
  if (isMap(path)) return definition.parseLevel(readMapFile(definition, path, data).text, path);
  try {
    return definition.parseLevel(data, path);
  } catch (error) {
    const other = mistakenFor(definition, path, data);
    if (other) throw new UsageError(`${path} is ${other}`);
    const foreign = foreignFile(definition, data);
    throw foreign ? new LevelError([{ ...foreign, file: path }]) : error;
  }
}

function readCampaign(definition: GameDefinition, folder: string, playlist?: string): Level[] {
  return inFolder(folder, () => readCampaignAt(definition, folder, playlist));
}

/** Runs a reader of a folder, so that the files in its problems open from the working folder. */
export function inFolder<Result>(folder: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!isLevelError(error)) throw error;
    const [first] = error.problems;
    if (first.file === undefined) throw new UsageError(`${folder}: ${first.message}`);
    throw new LevelError(error.problems.map((fault) => ({ ...fault, file: join(folder, fault.file ?? "") })));
  }
}
