import { basename, dirname, join } from "node:path";
import { folderOf, type GameDefinition, type Level } from "@tick-arcade/core";
import { isLevelError, UsageError } from "../common/errors.ts";
import { isFolder, readLevelFile } from "../common/files.ts";
import { inFolder, isPlaylistOf, parseLevelFile } from "./levels.ts";
import { campaignFolder } from "./maps.ts";
import { surveyFolder } from "./survey.ts";

/** A level, and its file's path from the folder or playlist that led to it. */
export interface NamedLevel {
  readonly name: string;
  readonly level: Level;
}

/** As `loadLevels`, for levels that are played apart: each once, and they need not make a campaign. */
export function loadNamedLevels(definition: GameDefinition, path: string | undefined): NamedLevel[] {
  if (path === undefined) {
    const levels = definition.campaign();
    const names = definition.listCampaign(folderOf(definition.writeCampaign(levels.map(({ text }) => text))));
    return levels.map((level, index) => ({ name: names[index], level }));
  }
  if (isFolder(path)) return readEach(definition, path, listLevels(definition, path));
  const data = readLevelFile(path);
  if (!isPlaylistOf(definition, path, data)) {
    return [{ name: basename(path), level: parseLevelFile(definition, path, data) }];
  }
  const folder = dirname(path);
  const names = inFolder(folder, () => campaignFolder(definition, folder).listCampaign(basename(path)));
  return readEach(definition, folder, names);
}

function readEach(definition: GameDefinition, folder: string, names: readonly string[]): NamedLevel[] {
  return [...new Set(names)].map((name) => {
    const path = join(folder, name);
    return { name, level: parseLevelFile(definition, path, readLevelFile(path)) };
  });
}

/** A campaign's levels in its order. A folder that is no campaign, as with a gap in its numbers, gives all it has. */
function listLevels(definition: GameDefinition, folder: string): string[] {
  const list = () => campaignFolder(definition, folder).listCampaign();
  try {
    return list();
  } catch (error) {
    if (!isLevelError(error)) throw error;
  }
  const { files } = surveyFolder(folder, definition);
  if (files.length === 0) throw new UsageError(`${folder}: the folder has no level files`);
  return files.some(({ playlist }) => playlist) ? inFolder(folder, list) : files.map(({ name }) => name);
}
