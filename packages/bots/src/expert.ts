import type { Game, GameDefinition, Input } from "@tick-arcade/core";
import type { Bot, BotFactory } from "./bot.ts";
import { generalist } from "./general/index.ts";
import { seatIn } from "./seat.ts";
import type { Specialist } from "./specialist.ts";
import { specialistOf } from "./specialists.ts";

const NOTHING: Input = { buttons: 0 };

/** Whether a game has an `expert` and a `partner`: any that has an end, and any made from a shipped one. */
export function hasExpert(definition: GameDefinition): boolean {
  return !definition.endless || specialistOf(definition) !== undefined;
}

function botsFor(definition: GameDefinition, what: string): Specialist {
  if (hasExpert(definition)) return specialistOf(definition) ?? generalist;
  throw new RangeError(`there is no ${what} for "${definition.name}", which has no end`);
}

/**
 * Plays to win, from any state of a game. It may think for a while inside `act`. Throws a `RangeError`
 * for a game that has no expert.
 */
export const expert: BotFactory = (game, player) =>
  renewing(botsFor(game.definition, "expert bot").expert, game, seatIn(game, player));

/**
 * Plays beside a person, by default as the second player. It keeps near, takes its share of the work, leaves
 * the last step to them, and comes to get them up. Throws a `RangeError` unless the game is one of two.
 */
export const partner: BotFactory = (game, player = 1) => {
  const join = botsFor(game.definition, "partner bot").partner;
  if (game.options.players !== 2) throw new RangeError("the partner bot needs a game of two players");
  const bot = renewing(join, game, seatIn(game, player));
  // A prompt is the person's to answer.
  return { act: (real) => (real.phase === "playing" ? bot.act(real) : NOTHING) };
};

/** A bot plans in a copy of the game, so it is made anew when an endless run gains a level. */
function renewing(make: (game: Game, player: number) => Bot, game: Game, player: number): Bot {
  let bot = make(game, player);
  let levels = game.options.levels.length;
  return {
    act(real) {
      if (real.options.levels.length !== levels)
        [bot, levels] = [make(real, player), real.options.levels.length];
      return bot.act(real);
    },
  };
}
