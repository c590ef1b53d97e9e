import { Button, createGame, createRecorder, pacmen, peach, stars } from "@tick-arcade/core";
import { BadMessage, Match, Rollback } from "@tick-arcade/net";
import { expect, test } from "vitest";
import { storm } from "./support/storm.mjs";

const TICK_MS = 1000 / 60;

/** Seat 0 of a match, with the test as the other side. */
function side(definition, { buttons = 0, ...options } = {}) {
  const [sent, events] = [[], []];
  const match = new Match(createRecorder(createGame(definition, { players: 2 })), {
    onEvents: (shown) => events.push(...shown.map(({ type }) => type)),
  });
  const input = { peek: () => ({ buttons }), take: () => ({ buttons }) };
  const rollback = new Rollback(match, {
    seat: 0,
    input,
    delayMs: 0,
    send: (message) => sent.push(message),
    ...options,
  });
  const play = (ticks) =>
    Array.from({ length: ticks }, () => rollback.frame(1000 / definition.ticksPerSecond)).at(-1);
  return { match, rollback, sent, events, play };
}

test.each(Array.from({ length: 24 }, (_, seed) => seed))("two sides agree through storm %i", async (seed) => {
  expect(await storm(seed, 5)).toMatchObject({ problems: [], isSame: true, missed: 0, untrue: 0 });
});

test("play runs ahead as far as its window, and confirms only what both know", () => {
  const { match, rollback, play } = side(pacmen, { windowMs: 100 });
  play(20);
  expect([match.game.tick, match.recorder.steps, rollback.isWaiting]).toEqual([6, 0, true]);
  rollback.receive(["in", [0, [0, 0]]]);
  play(20);
  expect([match.game.tick, match.recorder.steps]).toEqual([8, 2]);
});

test("a wrong guess is corrected, and slides into place", () => {
  const { match, rollback, play } = side(stars);
  play(10);
  const before = match.game.entities()[1];
  rollback.receive(["in", [0, Array(5).fill(Button.Left)]]);
  const { offsets } = rollback.frame(0);
  const truth = createGame(stars, { players: 2 });
  for (let tick = 0; tick < 10; tick++) truth.step([{}, { buttons: Button.Left }]);
  expect(match.game.hash()).toBe(truth.hash());
  const after = match.game.entities()[1];
  expect(after.x).toBeLessThan(before.x);
  expect(after.x + offsets.get(after.id).x).toBeCloseTo(before.x);
  expect(rollback.frame(30 * TICK_MS).offsets.size).toBe(0);
});

test("Retry and clicks are not guessed to repeat", () => {
  for (const [definition, packed, input] of [
    [pacmen, Button.Retry | Button.Left, { buttons: Button.Retry | Button.Left }],
    [stars, [Button.Left, 50, 60], { buttons: Button.Left, click: { x: 50, y: 60 } }],
  ]) {
    const { match, rollback, play } = side(definition);
    rollback.receive(["in", [0, [packed]]]);
    play(3);
    const truth = createGame(definition, { players: 2 });
    for (const theirs of [input, { buttons: Button.Left }, { buttons: Button.Left }])
      truth.step([{}, theirs]);
    expect(match.game.hash()).toBe(truth.hash());
  }
});

test("one's own jump sounds at once, and not again when it is played over or confirmed", () => {
  const { rollback, events, play } = side(peach, { buttons: Button.Jump });
  play(3);
  expect(events).toEqual(["jump"]);
  for (const buttons of [Button.Left, Button.Right, Button.Left]) {
    rollback.receive(["in", [0, [buttons]]]);
    rollback.frame(0);
  }
  expect(events).toEqual(["jump"]);
});

test.each([
  [null],
  [["constructor", 1]],
  [["in", [0, [-1]]]],
  [["in", [0, [[0, 1e300, 0]]]]],
  [["in", [0, Array(900).fill(0)]]],
  [["hash", [1]]],
])("the message %j is refused", (message) => {
  expect(() => side(pacmen).rollback.receive(message)).toThrow(BadMessage);
});
