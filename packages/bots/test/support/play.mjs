import { Button, isFinal } from "@tick-arcade/core";

/** Lets a bot play, and answers the prompts for it, until the game ends or `ticks` more have passed. */
export function play(game, bot, ticks = 20_000) {
  const until = game.tick + ticks;
  while (!isFinal(game.phase) && game.tick < until) {
    game.step(game.phase === "playing" ? bot.act(game) : { buttons: Button.Confirm });
  }
  return game;
}
