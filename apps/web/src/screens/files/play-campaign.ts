import type { Level } from "@tick-arcade/core";
import { textFileOf } from "../drafts/campaign-files.ts";
import { type Campaign, drawnGame, titleOf } from "../drafts/draft.ts";
import { categoryOf, type OwnLevels, playLevels } from "../play/index.ts";
import type { PlayOptions } from "../play/setup.ts";
import { startTimeTrial } from "../ways/trial/index.ts";

/** A valid campaign as play takes it. */
export function optionsOf(campaign: Campaign): OwnLevels & { levels: Level[] } {
  const { levels, rules } = campaign;
  const game = drawnGame(campaign.game);
  const parsed = new Map(
    [...new Set(levels)].map((level) => [level, game.parseLevel(textFileOf(game, level))]),
  );
  return { title: titleOf(campaign), levels: levels.flatMap((level) => parsed.get(level) ?? []), rules };
}

/** Plays a valid campaign through, over the current screen. */
export function playCampaign(campaign: Campaign, options: OwnLevels & PlayOptions = {}): Promise<void> {
  return playLevels(drawnGame(campaign.game), { ...optionsOf(campaign), ...options });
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
