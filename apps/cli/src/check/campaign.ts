import type { GameDefinition, Problem } from "@tick-arcade/core";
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

/** Why a game would refuse to load a folder, read just as `--levels` reads it. Files are named from the folder. */
export function campaignFaults(definition: GameDefinition, path: string): readonly Problem[] {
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
  return problemsOf(() => campaignFolder(definition, path, { names, read: readOrEmpty }).readCampaign());
}
