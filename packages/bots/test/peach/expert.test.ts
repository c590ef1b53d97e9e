import { Button, createGame, peach } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { expert, random } from "../../dist/index.js";
import { drawRoom } from "../support/peach-levels.mjs";
import { play } from "../support/play.mjs";

const parade = drawRoom("@       G     K      G      F");
const gameOf = (level) => createGame(peach, { levels: [level] });
const won = { phase: "won", lives: 3 };

test.each([1, 2, 3])(
  "wins the shipped campaign on seed %i without losing a life",
  (seed) => {
    const game = createGame(peach, { seed });
    expect(play(game, expert(game)).status).toMatchObject(won);
  },
  600_000,
);

test("takes over from another player in mid-level", () => {
  const game = gameOf(peach.campaign()[1]);
  play(game, random(game), 200);
  expect(play(game, expert(game)).status).toMatchObject(won);
});

test("only reads the game that it is given", () => {
  const game = gameOf(parade);
  game.step({ buttons: Button.Jump });
  const before = { hash: game.hash(), events: structuredClone(game.events) };
  expert(game).act(game);
  expect({ hash: game.hash(), events: structuredClone(game.events) }).toEqual(before);
});

test("notices when its inputs are overruled", () => {
  const game = gameOf(parade);
  const bot = expert(game);
  while (game.tick < 12) {
    bot.act(game);
    game.step({ buttons: Button.Left });
  }
  expect(play(game, bot).status).toMatchObject(won);
});

test("notices a rewind", () => {
  const game = gameOf(parade);
  const bot = expert(game);
  const early = play(game, bot, 5).snapshot();
  play(game, bot, 30).restore(early);
  expect(play(game, bot).status).toMatchObject(won);
});

test("picks up a nearby goodie only when there are enemies to use it on", () => {
  const powersAtEnd = (floor) => {
    const game = gameOf(drawRoom("  %".padEnd(floor.length), " ".repeat(floor.length), floor));
    return play(game, expert(game)).status.powers;
  };
  expect(powersAtEnd("@                     G     F")).toEqual(["fire"]);
  expect(powersAtEnd("@                           F")).toEqual([]);
});

test("dodges enemies for as long as it takes when the flag is out of reach", () => {
  const game = gameOf(drawRoom(" ".repeat(18), "@      G    K     #F"));
  expect(play(game, expert(game), 1500).status).toMatchObject({ phase: "playing", lives: 3 });
});

test("gives up a life to get out of a pit, and then wins", () => {
  const game = gameOf(drawRoom("@      F", ...new Array(6).fill("##    ##"), "##   G##"));
  while (game.tick < 14) game.step({ buttons: game.tick < 4 ? Button.Right : 0 });
  expect(play(game, expert(game)).status).toMatchObject({ phase: "won", lives: 2 });
});
