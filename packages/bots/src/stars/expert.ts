import type { Game, Point } from "@tick-arcade/core";
import type { Bot } from "../bot.ts";
import { freshCopy } from "../games.ts";
import { Seat } from "../seat.ts";
import { createBombClicker, createLateBombClicker } from "./bomb-clicker.ts";
import { chooseShortRun } from "./choose-run.ts";
import { buttonsAt, commitmentOf, NEVER, type ShortRun } from "./preview-run.ts";

/** Catches what she can, and clicks the bombs. */
export function starsExpert(game: Game, player: number): Bot {
  return catcher(game, player, createBombClicker(game.options.seed));
}

/** Catches what is nearer to her than to the other girl, and clicks a bomb only when its fuse runs short. */
export function starsPartner(game: Game, player: number): Bot {
  return catcher(game, player, createLateBombClicker());
}

/** Runs for one thing after another, each tried out first in a copy of the game. */
function catcher(game: Game, player: number, clickBomb: (game: Game) => Point | undefined): Bot {
  const seat = new Seat(freshCopy(game), player);
  const now = game.snapshot();
  let shortRun: ShortRun = { runTicks: 0, jumpAt: NEVER };
  let commitment = 0;
  let elapsed = 0;
  let dueTick = 0;
  return {
    act(real) {
      if (elapsed >= commitment || real.tick !== dueTick) {
        const { shortRun: chosen, caughtAt } = chooseShortRun(seat, real.snapshot(now));
        commitment = commitmentOf(caughtAt);
        shortRun = chosen;
        elapsed = 0;
      }
      dueTick = real.tick + 1;
      return { buttons: buttonsAt(shortRun, elapsed++), click: clickBomb(real) };
    },
  };
}
