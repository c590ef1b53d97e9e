import { RULES_FILE, writeRules } from "@tick-arcade/core";
import { jsonFile } from "../../ui/files.ts";
import { folderFor, textFileOf } from "./campaign-files.ts";
import { type Campaign, drawnGame, titleOf } from "./draft.ts";

function filesOf(campaign: Campaign) {
  const game = drawnGame(campaign.game);
  return folderFor(
    game,
    campaign.levels.map((level) => textFileOf(game, level)),
  );
}

/** One level as the text file that the game reads, named for its place in the campaign. */
export function levelFile(campaign: Campaign, index: number): File {
  const { files, names } = filesOf(campaign);
  return new File([files[names[index]]], names[index], { type: "text/plain" });
}

/** A campaign's changed rules, if it has any, as the file that goes beside its levels. */
export function rulesFile({ game, rules }: Campaign): File | undefined {
  return rules && jsonFile(RULES_FILE, writeRules(drawnGame(game), rules));
}

/** A campaign as a zip of the folder that the game reads, with its rules. */
export async function campaignFile(campaign: Campaign): Promise<File> {
  const { zipFiles } = await import("./write-zip.ts");
  const name = titleOf(campaign).replace(/[\p{C}\\/:*?"<>|]+|^\.+/gu, "-");
  const rules = await rulesFile(campaign)?.text();
  const files = { ...filesOf(campaign).files, ...(rules && { [RULES_FILE]: rules }) };
  return new File([await zipFiles(files)], `${name}.zip`, { type: "application/zip" });
}
