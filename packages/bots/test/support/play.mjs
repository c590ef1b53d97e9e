import { Button, isFinal } from "@tick-arcade/core";

/**
 * Lets a bot play, and answers the prompts for it, until the game ends or `ticks` more have passed. Tells how
 * often each event came.
 */
export function playOn(game, bot, ticks = 100_000) {
  const until = game.tick + ticks;
  const events = {};
  while (!isFinal(game.phase) && game.tick < until) {
    game.step(game.phase === "playing" ? bot.act(game) : { buttons: Button.Confirm });
    for (const { type } of game.events) events[type] = (events[type] ?? 0) + 1;
  }
  return events;
}

/** `playOn`, giving back the game. */
export function play(game, bot, ticks = 20_000) {
  playOn(game, bot, ticks);
  return game;
}
