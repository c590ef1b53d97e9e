import { statSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { type GameDefinition, games, type Level, LevelError, type LevelFolder } from "@tick-arcade/core";
import { gameOfMap, MapFolder, type MapLevel, readMap } from "@tick-arcade/tiled";
import { MAX_MAP_BYTES } from "@tick-arcade/tiled/names";
import { complain, isLevelError, messageOf } from "../common/errors.ts";
import { readUpTo } from "../common/files.ts";
import { diskFolder } from "./disk-folder.ts";

const told = new Set<string>();

/** Says what a map's level leaves out, once however often it is read. */
function tellNotes(path: string, { notes }: MapLevel): void {
  if (!told.has(resolve(path))) for (const note of notes) complain(`${path}: ${note}`);
  told.add(resolve(path));
}

/** A tileset or a template. The map's problem names its path, so a failure gives only the cause. */
export function readLinkedFile(path: string): Uint8Array {
  try {
    if (!statSync(path).isFile()) throw new Error("it is not a file");
    return readUpTo(path, MAX_MAP_BYTES + 1);
  } catch (error) {
    throw new Error(messageOf(error));
  }
}

/** The game that a map names, or why it names none. One that the user has `given` comes before the shipped ones. */
export function gameOfMapFile(data: Uint8Array, given?: GameDefinition): GameDefinition | string {
  return gameOfMap([...(given ? [given] : []), ...Object.values(games)], data, ", or give --game");
}

/** A map as a valid level's text. Throws a `LevelError` that names the file. */
export function readMapFile(definition: GameDefinition, path: string, data: Uint8Array): MapLevel {
  try {
    const map = readMap(definition, data, path.replaceAll(sep, "/"), readLinkedFile);
    tellNotes(path, map);
    if (map.problems.length > 0) throw new LevelError(map.problems);
    return map;
  } catch (error) {
    throw isLevelError(error)
      ? new LevelError(error.problems.map((problem) => ({ ...problem, file: path })))
      : error;
  }
}

/** A folder on disk as a game's campaign, whose levels may be maps. */
export function campaignFolder(
  definition: GameDefinition,
  path: string,
  folder: LevelFolder = diskFolder(path),
): MapFolder {
  return new MapFolder(definition, folder, (name) => readLinkedFile(resolve(path, name)));
}

/** A folder's levels in play order. Throws a `LevelError` that names files from the folder. */
export function readCampaignAt(definition: GameDefinition, path: string, playlist?: string): Level[] {
  const folder = campaignFolder(definition, path);
  const levels = folder.readCampaign(playlist);
  for (const [name, map] of folder.maps) tellNotes(join(path, name), map);
  return levels;
}
