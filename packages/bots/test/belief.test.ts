import { Button, createGame, createRandom, peach, stars } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { Belief } from "../dist/belief.js";
import { drawLevel } from "./support/peach-levels.mjs";

const REACTION_TICKS = 5;
const CHOICES = [0, Button.Left, Button.Right | Button.Jump, Button.Right | Button.Fire];

function clickOnBomb(game) {
  const bomb = game.entities().find(({ kind }) => kind === "bomb");
  return bomb && { x: Math.round(bomb.x + bomb.width / 2), y: Math.round(bomb.y + bomb.height / 2) };
}

/** What can come of an input that was meant. Most often it is played as it is. */
const MISHAPS = [
  (game, meant) => game.step({ buttons: meant.buttons ^ Button.Left }),
  (game, meant) => game.step({ buttons: meant.buttons }),
  (game, meant) => game.step({ ...meant, click: clickOnBomb(game) }),
  (game, meant) => game.step(game.options.players === 2 ? [meant, { buttons: Button.Left }] : meant),
  (game, meant) => {
    const other = createGame(stars, { ...game.options, seed: game.tick });
    for (let tick = 0; tick < game.tick; tick++) other.step();
    game.restore(other.snapshot());
    game.step(meant);
  },
];

test.each([1, 2])(
  "with %i playing, it is the state of a reaction time ago and what was meant since",
  (players) => {
    const draw = createRandom(players);
    const options = { players, rules: { firstBombSeconds: 0.5, bombGapSeconds: 1, lives: 20 } };
    const [real, expected] = [createGame(stars, options), createGame(stars, options)];
    const belief = new Belief(real, 0, REACTION_TICKS);
    belief.look(real);
    const states = [real.snapshot()];
    const inputs = [];
    for (let tick = 1; tick <= 600; tick++) {
      const meant = {
        buttons: CHOICES[draw(CHOICES.length)],
        click: draw(20) ? undefined : clickOnBomb(real),
      };
      const mishap = MISHAPS[meant.click ? draw(2) + 1 : draw(40)];
      if (mishap) mishap(real, meant);
      else real.step(meant);
      belief.advance(real, meant);
      states.push(real.snapshot());
      inputs.push(meant);

      const seen = Math.max(tick - REACTION_TICKS, 0);
      expected.restore(states[seen]);
      for (const input of inputs.slice(seen)) expected.step(input);
      expect(belief.game.hash(), `tick ${tick}`).toBe(expected.hash());
    }
  },
);

test("a press that was not meant is noticed even if it puts a player down, which lets go of the buttons", () => {
  const real = createGame(peach, { players: 2, levels: [drawLevel("@  P    F")] });
  const belief = new Belief(real, 0, 0);
  belief.look(real);
  for (let tick = 1; tick <= 6; tick++) {
    real.step({ buttons: Button.Right });
    belief.advance(real, { buttons: 0 });
    expect(belief.game.hash(), `tick ${tick}`).toBe(real.hash());
  }
  expect(real.status.players.map(({ down }) => down)).toEqual([true, false]);
});
