import type { BotFactory } from "./bot.ts";
import { rowFor } from "./games.ts";
import { pacmenExpert } from "./pacmen/expert.ts";
import { peachExpert } from "./peach/expert.ts";
import { starsExpert } from "./stars/expert.ts";

const experts: Readonly<Record<string, BotFactory>> = {
  peach: peachExpert,
  pacmen: pacmenExpert,
  stars: starsExpert,
};

/**
 * Plays to win, from any state of a game. It may think for a while inside `act`. Throws a `RangeError`
 * for a game that has no expert.
 */
export const expert: BotFactory = (game) => rowFor(experts, game.definition, "expert bot")(game);
