import { type Campaign, drawnGame } from "../drafts/draft.ts";
import { optionsOf } from "../drafts/play-options.ts";
import { categoryOf, type OwnLevels, playLevels } from "../play/index.ts";
import { startTimeTrial } from "../ways/trial/index.ts";

/** Plays a valid campaign through, over the current screen. */
export function playCampaign(campaign: Campaign, options: OwnLevels = {}, fromEditor = false) {
  return playLevels(drawnGame(campaign.game), { ...optionsOf(campaign), ...options }, fromEditor);
}

/** Opens a time trial of a valid campaign's first level. */
export function raceFirstLevel(campaign: Campaign): Promise<void> {
  const { title, levels } = optionsOf(campaign);
  return startTimeTrial(drawnGame(campaign.game), { level: levels[0], rules: campaign.rules, title });
}

/** The category in which `playCampaign` saves and ranks a campaign. */
export function campaignCategory(campaign: Campaign) {
  return categoryOf(optionsOf(campaign));
}
