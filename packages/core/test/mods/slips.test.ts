import { createGame, games, peach } from "@tick-arcade/core";
import * as engine from "@tick-arcade/core/engine";
import { expect, test } from "vitest";

const { defineGame, extendGame, Gravity } = engine;

test.each([
  [() => defineGame({ ...peach, afterdeath() {} }), 'a game has no "afterdeath"; the nearest is afterDeath'],
  [() => defineGame({ ...peach, buttons: undefined }), "a game needs buttons"],
  [() => engine.defineKind({ name: "bat", parts: [], tag: [] }), 'cannot have "tag"; the nearest is tags'],
  [() => engine.definePrefab("bat", [], { varient: "" }), "the nearest is variant"],
  [() => engine.definePower("shield", { hiden: true }), "the nearest is hidden"],
  [() => engine.defineCounter("coins", { perplayer: true }), "the nearest is perPlayer"],
  [() => engine.defineRule("Speed", 1, { rang: [0, 1] }), "the nearest is range"],
  [() => engine.gridLevels(peach.tiles, {}, { spares: 1 }), "the nearest is spare"],
  [() => engine.moves({ blockedBy: 1, onwall() {} }), "the nearest is onWall"],
  [() => engine.Player.with({ shield: [] }), "the nearest is shields"],
  [
    () => extendGame(peach, { name: "m", systems: [{ name: "s", run() {}, after: "run", each: 1 }] }),
    'no "each"',
  ],
])("a misspelt or missing option is named: %#", (define, message) => {
  expect(define).toThrow(message);
});

test.each(Object.values(games))("a spread of the whole of $name defines the same game", (definition) => {
  expect(createGame(defineGame({ ...definition })).hash()).toBe(createGame(definition).hash());
});

test.each([
  [() => Gravity.with({ pull: 0.5, maxFall: 4 }), "Gravity's pull must be a whole number, not 0.5"],
  [() => Gravity.with({ pull: 0.5 }), "Gravity's pull must be a whole number, not 0.5"],
  [() => engine.Runner.with({ speed: 1.5 }), "Runner's speed"],
  [() => engine.box(13.5, 16), "Body's width"],
])("a fraction that the state would cut off is refused, with a word on subPixels: %#", (define, message) => {
  expect(define).toThrow(message);
  expect(define).toThrow("set the game's subPixels");
});

test("a constant that is left out is refused, where it would act as 0", () => {
  expect(() => Gravity.with({ pull: 1 })).toThrow("Gravity's maxFall must be a whole number, not undefined");
});

test("so is a fraction that comes only from the rules in force", () => {
  const weight = engine.defineRule("Weight", 2);
  const parts = [engine.moves(), Gravity.withRules((rule) => ({ pull: rule(weight) / 2, maxFall: 4 }))];
  const mod = extendGame(peach, { name: "m", rules: { weight }, kinds: [{ name: "rock", parts }] });
  expect(createGame(mod).phase).toBe("playing");
  expect(() => createGame(mod, { rules: { weight: 3 } })).toThrow("not 1.5");
});
