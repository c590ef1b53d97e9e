import type { Bot } from "@tick-arcade/bots";
import type { Game, Input, InputSource } from "@tick-arcade/core";
import type { BotMaker } from "../loading/bot.ts";

const NOTHING: Input = {};

/** A bot as a seat's input. It presses nothing while it is being made, and throws what its making threw. */
export function botSource(makeBot: BotMaker, game: Game, seat: number): InputSource {
  let bot: Bot | undefined;
  let failure: { error: unknown } | undefined;
  void (async () => makeBot(game, seat))().then(
    (made) => (bot = made),
    (error: unknown) => (failure = { error }),
  );
  return {
    peek: () => NOTHING,
    take() {
      if (failure) throw failure.error;
      return bot && game.phase === "playing" ? bot.act(game) : NOTHING;
    },
  };
}
