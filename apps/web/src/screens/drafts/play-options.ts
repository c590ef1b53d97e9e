import { textFileOf } from "./campaign-files.ts";
import { type Campaign, drawnGame, titleOf } from "./draft.ts";

/** A valid campaign as play takes it. */
export function optionsOf(campaign: Campaign) {
  const { levels, rules } = campaign;
  const game = drawnGame(campaign.game);
  const parsed = new Map(
    [...new Set(levels)].map((level) => [level, game.parseLevel(textFileOf(game, level))]),
  );
  return { title: titleOf(campaign), levels: levels.flatMap((level) => parsed.get(level) ?? []), rules };
}
