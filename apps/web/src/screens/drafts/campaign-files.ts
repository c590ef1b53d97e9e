import { folderOf, titledText } from "@tick-arcade/core";
import { type Campaign, type DraftLevel, type DrawnGame, drawnGame } from "./draft.ts";
import { attempt, firstInvalid, readingOf } from "./faults.ts";
import { rulesFault } from "./rules.ts";

/** A level's file, under its name as a title line. */
export function textFileOf(game: DrawnGame, level: DraftLevel): string {
  return titledText(game, readingOf(game, level).text, level.name);
}

/** Level files as a campaign's folder, and the name that each has there. */
export function folderFor(game: DrawnGame, texts: readonly string[]) {
  const files = game.writeCampaign(texts);
  return { files, names: game.listCampaign(folderOf(files)) };
}

/** Why the game would refuse these valid levels as one campaign, if it would. */
export function orderWarning(game: DrawnGame, levels: readonly DraftLevel[]): string | undefined {
  if (levels.length === 1 || firstInvalid(game, levels) >= 0) return undefined;
  const { files, names } = folderFor(
    game,
    levels.map((level) => readingOf(game, level).text),
  );
  const [problem] = attempt(() => game.readCampaign(folderOf(files))).problems;
  if (!problem) return undefined;
  const number = Math.max(0, names.indexOf(problem.file ?? "")) + 1;
  return `As a folder, this campaign will be refused at level ${number}: ${problem.message}.`;
}

/** Why a campaign cannot be played at all, if it cannot. */
export function playFault({ game: id, levels, rules }: Campaign): string | undefined {
  const game = drawnGame(id);
  const wrongRule = rulesFault(game, rules);
  if (wrongRule) return `This cannot be played until its rules are mended: ${wrongRule}.`;
  const broken = firstInvalid(game, levels);
  if (broken < 0) return undefined;
  const which = levels.length === 1 ? "This level" : `Level ${broken + 1}`;
  return `${which} cannot be played until it is mended: ${readingOf(game, levels[broken]).faults[0].message}.`;
}

/** What is said of a campaign wherever it is exported, shared or opened. */
export function campaignWarning(campaign: Campaign): string | undefined {
  return playFault(campaign) ?? orderWarning(drawnGame(campaign.game), campaign.levels);
}
