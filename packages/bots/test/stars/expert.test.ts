import { expert, idle } from "@tick-arcade/bots";
import { createGame, stars } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { playOn } from "../support/play.mjs";

const FIVE_MINUTES = 300 * stars.ticksPerSecond;

function play(seed, steps = FIVE_MINUTES) {
  const game = createGame(stars, { seed });
  return { game, events: playOn(game, expert(game), steps) };
}

test.each([1, 2, 3, 4, 5])("reaches level 6 from seed %i, and does all that the game asks", (seed) => {
  const { game, events } = play(seed);
  expect([game.level, game.lives, events["car-hit"], events.explosion]).toEqual([6, 3, undefined, undefined]);
  expect(events.star).toBeGreaterThan(150);
  expect(events["evil-star"] ?? 0).toBeLessThan(events.star / 20);
  expect(events.moon).toBeGreaterThanOrEqual(events["moon-appears"] - 1);
  expect(events.candy).toBeGreaterThanOrEqual(events["candy-appears"] - 1);
});

test("clicks a bomb no sooner than a person could, and well before it goes off", () => {
  const game = createGame(stars);
  const bot = expert(game);
  for (let bomb = 0; bomb < 8; bomb++) {
    while (!playOn(game, bot, 1)["bomb-appears"]);
    const appearedAt = game.tick;
    while (!playOn(game, bot, 1)["bomb-defused"] && game.phase === "playing");
    const seconds = (game.tick - appearedAt) / stars.ticksPerSecond;
    expect(seconds).toBeGreaterThan(0.5);
    expect(seconds).toBeLessThan(2);
  }
});

test("takes over with a fuse nearly burnt, and leaves the game that it is given untouched", () => {
  const game = createGame(stars);
  const fuse = () => game.entities().find(({ kind }) => kind === "bomb")?.timer;
  while (fuse() !== 20) playOn(game, idle(game), 1);
  const hash = game.hash();
  expert(game).act(game);
  expect(game.hash()).toBe(hash);
  expect(playOn(game, expert(game), 60)["bomb-defused"]).toBe(1);
});

test("plays the same game from the same seed", () => {
  expect(play(7, 3000).game.hash()).toBe(play(7, 3000).game.hash());
});
