import { expert, random } from "@tick-arcade/bots";
import { Button, createGame, pacmen } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { drawMaze } from "../support/mazes.mjs";
import { playOn } from "../support/play.mjs";

const gameOf = (level, seed = 1) => createGame(pacmen, { seed, levels: [level] });
const holding = (buttons) => ({ act: () => ({ buttons }) });

test.each([1, 2, 3])("wins the campaign from seed %i without a death or a retry", (seed) => {
  const game = createGame(pacmen, { seed });
  const events = playOn(game, expert(game));
  expect([game.phase, events.die, events.retry]).toEqual(["won", undefined, undefined]);
});

test("takes over from another player in the middle of a level", () => {
  for (const seed of [1, 2, 3]) {
    const game = gameOf(pacmen.campaign()[2], seed);
    playOn(game, random(game), 500);
    playOn(game, expert(game));
    expect(game.phase).toBe("won");
  }
});

test("notices when it has been pushed off its plan, or the game has been rewound", () => {
  const game = gameOf(pacmen.campaign()[0]);
  const bot = expert(game);
  const start = game.snapshot();
  playOn(game, bot, 200);
  game.restore(start);
  for (let push = 0; push < 4; push++) {
    playOn(game, bot, 100);
    playOn(game, holding(Button.Left | Button.Up), 9);
  }
  playOn(game, bot);
  expect([game.phase, game.lives]).toEqual(["won", 3]);
});

test("leaves the game that it is given untouched", () => {
  const game = gameOf(pacmen.campaign()[1]);
  playOn(game, holding(Button.Left), 100);
  const [hash, revision] = [game.hash(), game.tiles.revision];
  expert(game).act(game);
  expect([game.hash(), game.tiles.revision]).toEqual([hash, revision]);
});

test("retries once a demon has stolen the gift that the level needs", () => {
  const game = gameOf(drawMaze(0, "*Da $      &"));
  while (!playOn(game, holding(0), 1)["gift-stolen"]);
  expect(playOn(game, expert(game)).retry).toBe(1);
  expect(game.phase).toBe("won");
});

test("retries once too little of the countdown is left", () => {
  const game = gameOf(drawMaze(10, `a${" ".repeat(20)}*`));
  playOn(game, holding(0), 400);
  const events = playOn(game, expert(game));
  expect([game.phase, events.retry, events["time-up"]]).toEqual(["won", 1, undefined]);
});

test("does not retry for a stolen gift that the level can do without", () => {
  const game = gameOf(drawMaze(0, "*D%a       $ &"));
  while (!playOn(game, holding(0), 1)["gift-stolen"]);
  expect(playOn(game, expert(game)).retry).toBeUndefined();
  expect(game.phase).toBe("won");
});

test("in a level that never could be won, eats what it can and stays alive", () => {
  const game = gameOf(drawMaze(0, "a *  #*", " ### ##", "  *& ##"));
  const events = playOn(game, expert(game), 3000);
  expect([events.cookie, events.retry, events.die]).toEqual([2, undefined, undefined]);
});
