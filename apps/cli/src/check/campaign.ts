import type { GameDefinition, Problem } from "@tick-arcade/core";
import type { MapLevel } from "@tick-arcade/tiled";
import { isMap } from "@tick-arcade/tiled/names";
import { problemsOf, UsageError } from "../common/errors.ts";
import { diskFolder } from "../loading/disk-folder.ts";
import { campaignFolder } from "../loading/maps.ts";
import type { FoundFile } from "../loading/survey.ts";

/** A playlist that a game finds by itself, or a numbered level. */
const CAMPAIGN_FILE = /^(playlist|levels|(level|board)[-_ ]?\d+)\.(txt|tmx|tmj)$/i;

/** What the user has said of every folder. */
export interface CampaignOptions {
  readonly campaign?: boolean;
  readonly loose?: boolean;
}

/** Whether a folder of these files is meant to play as one campaign. */
export function isCampaign(files: readonly FoundFile[], { campaign, loose }: CampaignOptions): boolean {
  return campaign ?? (!loose && files.some(({ name }) => CAMPAIGN_FILE.test(name)));
}

/**
 * Why a game would refuse to load a folder, read just as `--levels` reads it. Files are named from the folder.
 * `mapOf` gives a map that has been read for this game already.
 */
export function campaignFaults(
  definition: GameDefinition,
  path: string,
  mapOf: (name: string) => MapLevel | undefined,
): readonly Problem[] {
  const { names, read } = diskFolder(path);
  // A file that cannot be read is at fault as an empty one is, and the others are still read.
  const readOrEmpty = (name: string) => {
    try {
      return read(name);
    } catch (error) {
      if (error instanceof UsageError) return new Uint8Array();
      throw error;
    }
  };
  const folder = campaignFolder(definition, path, { names, read: readOrEmpty });
  for (const name of names.filter(isMap)) {
    const map = mapOf(name);
    if (map) folder.maps.set(name, map);
  }
  return problemsOf(() => folder.readCampaign());
}
