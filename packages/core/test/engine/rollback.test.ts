import { createGame, peach } from "@tick-arcade/core";
import { defineComponent, defineCounter } from "@tick-arcade/core/engine";
import { describe, expect, test } from "vitest";
import { busyGames } from "../support/busy.ts";
import { peachLevel, randomInputs } from "../support/play.ts";

const TICKS = 1200;
const AHEAD = 12;
const seenBy = (game) => ({ status: game.status, entities: game.entities(), tiles: game.tiles.toJSON() });

describe.each(busyGames)("%s", (_, definition, options) => {
  const start = (seed, changed = definition) => createGame({ ...changed, lives: 40 }, { ...options, seed });
  const hashesOf = (game, inputs) =>
    inputs.map((input) => {
      game.step(input);
      return game.hash();
    });

  test.each([1, 2, 3])("rolls back exactly at every tick (seed %i)", (seed) => {
    const inputs = randomInputs(seed, TICKS);
    const expected = hashesOf(start(seed), inputs);
    expect(new Set(expected).size).toBeGreaterThan(100);
    const game = start(seed);
    const saved = game.snapshot();
    const detours = randomInputs(seed + 100, TICKS + AHEAD);
    const actual = inputs.map((input, tick) => {
      game.snapshot(saved);
      for (const detour of detours.slice(tick, tick + AHEAD)) game.step(detour);
      game.restore(saved);
      game.step(input);
      return game.hash();
    });
    expect(actual).toEqual(expected);
  });

  test("any snapshot restores into another game, whatever that has been through", () => {
    const inputs = randomInputs(4, TICKS);
    const game = start(4);
    const moments = inputs.map((input) => {
      const before = { saved: game.snapshot(), seen: seenBy(game), input };
      game.step(input);
      return { ...before, hash: game.hash(), events: structuredClone(game.events) };
    });
    const other = start(99);
    for (let visit = 0; visit < 300; visit++) {
      const { saved, seen, input, hash, events } = moments[(visit * 389) % TICKS];
      other.restore(saved);
      expect([seenBy(other), other.events]).toEqual([seen, []]);
      other.step(input);
      expect([other.hash(), other.events]).toEqual([hash, events]);
    }
  });

  test("a restarted game plays as a new one does, whatever it has been through", () => {
    const game = start(1);
    for (const seed of [2, 3, 2]) {
      const inputs = randomInputs(seed, 500);
      game.restart(seed);
      expect([game.options, seenBy(game), game.events]).toEqual([
        start(seed).options,
        seenBy(start(seed)),
        [],
      ]);
      expect(hashesOf(game, inputs)).toEqual(hashesOf(start(seed), inputs));
    }
  });

  test("worlds run side by side, and reading one changes nothing", () => {
    const inputs = randomInputs(5, 400);
    const alone = hashesOf(start(5), inputs);
    const [watched, neighbour] = [start(5), start(6)];
    const together = inputs.map((input, tick) => {
      neighbour.step(inputs.at(-tick));
      watched.step(input);
      seenBy(watched);
      return watched.hash();
    });
    expect(together).toEqual(alone);
  });

  test("hashes do not depend on the buffer's layout", () => {
    const rearranged = {
      ...definition,
      counters: [defineCounter("new"), ...definition.counters.toReversed()],
      powers: definition.powers.toReversed(),
      measure: (level) => ({ ...definition.measure(level), entities: 500 }),
    };
    const extra = defineComponent("new", ["field"]);
    const before = definition.prefabs.map(({ parts }) => [...parts]);
    const inputs = randomInputs(7, 600);
    const expected = hashesOf(start(7), inputs);
    try {
      for (const { parts } of definition.prefabs) parts.reverse().unshift(extra.with());
      expect(hashesOf(start(7, { ...rearranged, prefabs: definition.prefabs.toReversed() }), inputs)).toEqual(
        expected,
      );
    } finally {
      for (const [index, { parts }] of definition.prefabs.entries())
        parts.splice(0, parts.length, ...before[index]);
    }
  });

  test("emits only the events that it declares, and never gives an id twice", () => {
    const game = start(8);
    const gone = new Set();
    let present = [];
    for (const input of randomInputs(8, TICKS)) {
      game.step(input);
      expect(game.events.filter(({ type }) => !definition.events.includes(type))).toEqual([]);
      const ids = game.entities().map(({ id }) => id);
      expect(ids.filter((id) => gone.has(id))).toEqual([]);
      for (const id of present) if (!ids.includes(id)) gone.add(id);
      present = ids;
    }
  });

  test("status and entities are plain data that later steps leave alone", () => {
    const game = start(9);
    const inputs = randomInputs(9, 200);
    hashesOf(game, inputs.slice(0, 100));
    const seen = seenBy(game);
    const copy = JSON.parse(JSON.stringify(seen));
    hashesOf(game, inputs.slice(100));
    expect(seen).toEqual(copy);
  });
});

test("a snapshot of other levels or rules is refused, and the game is left as it was", () => {
  const levels = [peachLevel("@ F")];
  const game = createGame(peach, { levels });
  const hash = game.hash();
  for (const other of [{ levels: [peachLevel("@  F")] }, { levels, rules: { starTicks: 1 } }]) {
    expect(() => game.restore(createGame(peach, other).snapshot())).toThrow(/same levels and rules/);
  }
  expect(() => game.restore({})).toThrow(/needs a snapshot/);
  expect(game.hash()).toBe(hash);
});
