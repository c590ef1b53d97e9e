import { expert, generateLevel, partner } from "@tick-arcade/bots";
import { Button, createGame, createRandom, peach } from "@tick-arcade/core";
import { expect, test } from "vitest";

/** The first level of Endless with seed 6, whose flag takes a mushroom. */
const { level } = generateLevel(peach, { seed: createRandom(6)(2 ** 32), difficulty: 1 });

/** Fetches the mushroom, and from then on runs at the nearest enemy. */
function careless(game) {
  const careful = expert(game, 0);
  let hadMushroom = false;
  return () => {
    hadMushroom ||= game.hasPower("jump");
    if (!hadMushroom) return careful.act(game);
    const [her, , ...others] = game.entities();
    const gap = ({ x, y }) => Math.abs(x - her.x) + 4 * Math.abs(y - her.y);
    const [enemy] = others
      .filter(({ kind }) => /goomba|koopa|piranha/.test(kind))
      .sort((a, b) => gap(a) - gap(b));
    return { buttons: enemy.x < her.x ? Button.Left : Button.Right };
  };
}

test.each([
  { rulesVersion: 1, lives: 2, ends: "life-lost" },
  { rulesVersion: 1, lives: 1, ends: "game-over" },
  { rulesVersion: 2, lives: 1, ends: "won" },
])(
  "when her sister loses the mushroom, the partner lets the run go on or end: %j",
  ({ rulesVersion, lives, ends }) => {
    const game = createGame(peach, { seed: 6, levels: [level], players: 2, rules: { lives }, rulesVersion });
    const [person, bot] = [careless(game), partner(game)];
    const seen = new Set();
    while (game.phase === "playing" && game.tick < 1000) {
      game.step([person(), bot.act(game)]);
      for (const { type } of game.events) seen.add(type);
    }
    expect([seen.has("hurt"), game.phase]).toEqual([true, ends]);
  },
);

test("the partner shares a mushroom, and so keeps up in Pipe Organ", () => {
  const game = createGame(peach, { levels: [peach.campaign()[1]], players: 2 });
  const bots = [expert(game, 0), partner(game)];
  while (game.phase === "playing") game.step(bots.map((bot) => bot.act(game)));
  const [first, second] = game.entities();
  expect(game.phase).toBe("won");
  expect(Math.abs(first.x - second.x) + Math.abs(first.y - second.y)).toBeLessThan(8 * game.tiles.size);
});
