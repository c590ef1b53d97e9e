import { readFileSync } from "node:fs";
import * as core from "@tick-arcade/core";
import { defineGame, extendGame } from "@tick-arcade/core/engine";
import { describe, expect, test } from "vitest";
import { busyGames } from "../support/busy.ts";
import { randomInputs, types } from "../support/play.ts";
import { both, bothUntil, hamsters, pair, powersOf, sisters } from "./pair.ts";

const { Button, createGame, createRecorder, decodeReplay, encodeReplay, peach } = core;
const { Left, Right, Jump, Dash, Confirm } = Button;

describe.each(busyGames)("two players in %s", (name, definition, options) => {
  const start = (seed = 1) => createGame(definition, { ...options, seed, players: 2 });
  const inputsFor = (seed, count) => {
    const second = randomInputs(-seed, count);
    return randomInputs(seed, count).map((first, step) => [first, second[step]]);
  };

  test("both start at the level's start, first in the list of entities", () => {
    const [alone] = createGame(definition, options).entities();
    const game = start();
    expect(pair(game)).toEqual([alone, { ...alone, id: 2, player: 1 }]);
    expect(game.status.players).toEqual([0, 1].map(() => ({ powers: [], down: false })));
  });

  test("rolling back 8 ticks at every tick, with the second's input late, ends as plain play does", () => {
    for (const seed of [1, 2]) {
      const inputs = inputsFor(seed, 700);
      const [plain, game] = [start(seed), start(seed)];
      for (const input of inputs) plain.step(input);
      const settled = game.snapshot();
      for (let known = 0; known < inputs.length; known++) {
        game.restore(settled);
        game.step(inputs[known]);
        game.snapshot(settled);
        // The next 8 ticks are played on a guess: that the second player still does the same.
        for (const [first] of inputs.slice(known + 1, known + 9)) game.step([first, inputs[known][1]]);
      }
      expect(game.hash()).toBe(plain.hash());
    }
  });

  test("a run is recorded as version 2, rewinds, resumes, and plays as its sample does", async () => {
    const { rulesVersion } = JSON.parse(
      readFileSync(new URL(`samples/${name}-v2.json`, import.meta.url), "utf8"),
    );
    const recorder = createRecorder(
      createGame(definition, { ...start(4).options, rules: { lives: 30 }, rulesVersion }),
    );
    const inputs = inputsFor(4, 1500);
    for (const input of inputs.slice(0, 100)) recorder.step(input);
    recorder.rewind(1000);
    for (const input of inputs) recorder.step(input);
    const text = encodeReplay(recorder.toReplay());
    expect(JSON.parse(text)).toMatchObject({ version: 2, players: 2 });
    await expect(text).toMatchFileSnapshot(`samples/${name}-v2.json`);
    const replay = decodeReplay(JSON.stringify(JSON.parse(text), null, 2));
    expect(core.resumeRecorder(definition, replay).game.hash()).toBe(recorder.game.hash());
    expect(core.createPlayback(definition, replay).peekAll()).toMatchObject(inputs[0]);
    expect(() => decodeReplay(text.replace('"players":2', '"players":3'))).toThrow(/"otherPlayers" is/);
  });
});

test("score and lives are shared; powers, gauges and facing are each player's own", () => {
  const game = hamsters(["** a $ *"]);
  both(game, Left | Dash, Right, 60);
  expect(game.score).toBe(2 + 2 + 5);
  expect(powersOf(game)).toEqual([[], ["super"]]);
  expect([0, 1].map((player) => game.statusOf(player).dashGauge)).toEqual([0.5, 1]);
  expect([game.hasPower("super"), game.hasPower("super", 1)]).toEqual([false, true]);
  expect(pair(game).map(({ facing, state }) => `${facing} ${state}`)).toEqual(["-1 dash", "1 walk"]);
});

test("they pass through each other, and neither's fireball hurts the other", () => {
  const game = sisters(["   %", "", "   @     I F"]);
  bothUntil(game, "powerup-appears", Jump, 0);
  bothUntil(game, "powerup", Right, 0);
  both(game, 0, Right, 2);
  const seen = both(game, Left | Button.Fire, 0, 30);
  expect(types(seen)).toContain("fire");
  expect(types(seen).filter((type) => /hurt|down|die/.test(type))).toEqual([]);
  expect(pair(game).map(({ x }) => x)).toEqual([8, 40]);
});

test("a pickup that both touch in one tick is the first player's", () => {
  const maze = hamsters(["a$*"]);
  bothUntil(maze, "super", Right, Right);
  expect(powersOf(maze)).toEqual([["super"], []]);
  const room = sisters(["   %", "", "   @     I F"]);
  both(room, Jump, Jump, 8);
  bothUntil(room, "powerup", Right, Right);
  expect([room.score, ...powersOf(room)]).toEqual([50, ["fire"], []]);
});

test.each([0, 1])("player %i can answer a prompt", (player) => {
  const game = sisters(["@ G F"]);
  bothUntil(game, "die");
  game.step([0, 1].map((seat) => ({ buttons: seat === player ? Confirm : 0 })));
  expect(game.phase).toBe("playing");
});

test("one input moves the first player alone, and too many are refused", () => {
  const game = sisters(["@   F"]);
  game.step({ buttons: Right });
  expect(pair(game).map(({ x }) => x)).toEqual([12, 8]);
  expect(() => createGame(peach).step([{}, {}])).toThrow(/2 inputs were given, but .* players: 1/);
  expect(() => game.statusOf(2)).toThrow(/numbered from 0 to 1, not 2/);
});

test("a game or mod written for one player says so if asked for two", () => {
  const mod = extendGame(peach, { name: "solo" });
  expect(() => createGame(mod, { players: 2 })).toThrow(/peach with solo is written for one player/);
  for (const changed of [{ ...peach }, defineGame({ ...peach })]) {
    expect(() => createGame(changed, { players: 2 })).toThrow(/written for one player/);
  }
  expect(() => createGame(peach, { players: 3 })).toThrow(/players must be from 1 to 2 in peach, not 3/);
  const duo = extendGame(peach, { name: "duo", maxPlayers: 2 });
  expect(createGame(duo, { players: 2 }).status.players).toHaveLength(2);
});
