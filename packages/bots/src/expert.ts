import type { BotFactory } from "./bot.ts";
import { rowFor } from "./games.ts";
import { peachExpert } from "./peach/expert.ts";

const experts: Readonly<Record<string, BotFactory>> = {
  peach: peachExpert,
};

/**
 * Plays to win, from any state of a game. It may think for a while inside `act`. Throws a `RangeError`
 * for a game that has no expert.
 */
export const expert: BotFactory = (game) => rowFor(experts, game.definition, "expert bot")(game);
