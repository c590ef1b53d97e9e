import { Button, type Game, type Input } from "@tick-arcade/core";
import type { Bot } from "../bot.ts";
import { Seat } from "../seat.ts";
import { StateReader } from "./state-reader.ts";

const PRESSED: Input = { buttons: Button.Retry };

/** The button must be up before it can be pressed. */
export const RETRY: readonly Input[] = [{ buttons: 0 }, PRESSED];

/** A retry takes both players, so a bot presses it as soon as the other has. */
export function joiningRetries(bot: Bot, player: number): Bot {
  let other: { game: Game; levels: unknown; reader: StateReader } | undefined;
  let presses = false;
  return {
    act(game) {
      if (game.options.players === 1) return bot.act(game);
      const { levels } = game.options;
      if (other?.game !== game || other.levels !== levels)
        other = { game, levels, reader: new StateReader(new Seat(game, 1 - player)) };
      presses = !presses && other.reader.wantsRetry;
      return presses ? PRESSED : bot.act(game);
    },
  };
}
