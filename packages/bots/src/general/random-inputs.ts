import { Button, type Game, type Input, type Point } from "@tick-arcade/core";

/** How often a burst changes what is held, on average. Each burst takes one of these. */
const CHANGES_A_SECOND = [1, 4, 12];

/** Gives a burst of random inputs, which goes on from the one `before` it. */
export type RandomInputs = (ticks: number, before?: Input) => Generator<Input>;

/** Presses and lets go of a game's buttons, Retry aside, one at a time; and clicks on things and places. */
export function createRandomInputs(game: Game, draw: (bound: number) => number): RandomInputs {
  const { buttons, pointer, ticksPerSecond } = game.definition;
  const usable = buttons & ~Button.Retry;
  const each = Object.values(Button).filter((button) => usable & button);

  function aim(): Point {
    const things = game.entities();
    if (draw(2) === 0) return { x: draw(game.view.width), y: draw(game.view.height) };
    const { x, y, width, height } = things[draw(things.length)];
    return { x: Math.floor(x + width / 2), y: Math.floor(y + height / 2) };
  }

  return function* randomBurst(ticks, before) {
    const odds = Math.ceil(ticksPerSecond / CHANGES_A_SECOND[draw(CHANGES_A_SECOND.length)]);
    const keepsOn = before !== undefined && draw(3) === 0;
    let held = { buttons: keepsOn ? (before.buttons ?? 0) : draw(Button.Confirm) & usable };
    for (let tick = 0; tick < ticks; tick++) {
      const changes = draw(odds) === 0;
      if (changes && each.length > 0) held = { buttons: held.buttons ^ each[draw(each.length)] };
      yield changes && pointer ? { ...held, click: aim() } : held;
    }
  };
}
