import { Button, createGame, createInputLatch, peach } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { presentations } from "../../src/games/index.ts";
import { defaultControls } from "../../src/input/default-controls.ts";
import { controlsWith } from "../../src/input/two-players.ts";
import { joinSeats } from "../../src/player/seats.ts";
import { openField } from "../play/drawn-levels.ts";

const EVERY_ACTION =
  "left right up down jump dash fire retry aim-up aim-left aim-down aim-right click rewind pause";

test.each([
  ...presentations.map(({ definition, controls }) => [definition.name, controls]),
  ["a game with every action", defaultControls(EVERY_ACTION.split(" ").map((action) => ({ action })))],
])("two at one keyboard can each do everything in %s, and no key does two things", (_, controls) => {
  const split = controlsWith("keyboard", controls);
  const keys = split.flatMap((control) => control.keys);
  expect(keys).toEqual([...new Set(keys)]);
  for (const player of [0, 1]) {
    const usable = split.filter(
      (control) => control.keys.length > 0 && (control.player ?? player) === player,
    );
    expect(usable.map(({ action }) => action)).toEqual(controls.map(({ action }) => action));
  }
});

function sitTwo() {
  const game = createGame(peach, { players: 2, levels: [openField()] });
  const latches = [createInputLatch(peach), createInputLatch(peach)];
  return { game, latches };
}

test("one player's jump does not use up the press that the other will land with", () => {
  const { game, latches } = sitTwo();
  const source = joinSeats(game, () => latches);
  const jumps = [];
  function tick(...tapping) {
    for (const player of tapping) {
      latches[player].press(Button.Jump);
      latches[player].release(Button.Jump);
    }
    game.step(source.take());
    source.settle(game.events);
    const ids = game.entities().map(({ id }) => id);
    for (const { type, id } of game.events) if (type === "jump") jumps.push(ids.indexOf(id));
  }
  const height = () => game.entities()[1].y - game.entities()[0].y;
  tick(1);
  while (height() <= 4) tick();
  while (height() > 4) tick();
  tick(0, 1);
  tick();
  tick();
  expect(jumps).toEqual([1, 0, 1]);
});
