import { basename, dirname, join } from "node:path";
import {
  type FileData,
  type GameDefinition,
  games,
  type Level,
  LevelError,
  type Problem,
} from "@tick-arcade/core";
import { isLevelError, UsageError } from "../common/errors.ts";
import { isFolder, readLevelFile } from "../common/files.ts";
import { diskFolder } from "./disk-folder.ts";
import { identify } from "./identify.ts";

/**
 * The levels that `--levels` names: a level file, a folder or a playlist; without it, the shipped ones.
 * Throws a `UsageError`, or a `LevelError` whose files open from the working folder.
 */
export function loadLevels(definition: GameDefinition, path: string | undefined): readonly Level[] {
  if (path === undefined) return definition.campaign();
  if (isFolder(path)) return readCampaign(definition, path);
  const data = readLevelFile(path);
  const detected = identify(path, data);
  if (detected?.playlist && detected.game === definition.name) {
    return readCampaign(definition, dirname(path), basename(path));
  }
  try {
    return [definition.parseLevel(data, path)];
  } catch (error) {
    if (!detected || !(detected.playlist || isLevelOf(games[detected.game], data))) throw error;
    const kind = detected.playlist ? "playlist" : "level";
    throw new UsageError(`${path} is a ${kind} of ${detected.game}, not of ${definition.name}`);
  }
}

/** The problems that a reader throws, or none. */
export function problemsOf(read: () => unknown): readonly Problem[] {
  try {
    read();
    return [];
  } catch (error) {
    if (isLevelError(error)) return error.problems;
    throw error;
  }
}

function isLevelOf(definition: GameDefinition, data: FileData): boolean {
  return problemsOf(() => definition.parseLevel(data)).length === 0;
}

function readCampaign(definition: GameDefinition, folder: string, playlist?: string): Level[] {
  try {
    return definition.readCampaign(diskFolder(folder), playlist);
  } catch (error) {
    if (!isLevelError(error)) throw error;
    const [first] = error.problems;
    if (first.file === undefined) throw new UsageError(`${folder}: ${first.message}`);
    throw new LevelError(error.problems.map((fault) => ({ ...fault, file: join(folder, fault.file ?? "") })));
  }
}
