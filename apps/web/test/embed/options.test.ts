import { createGame, createRecorder, peach } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { readOptions } from "../../src/embed/options.ts";

test.each([
  [{ music: "C5" }, 'mountArcade has no option "music"'],
  [{ gaem: null }, "the nearest is game"],
  [{ game: 1 }, "game: expected a name"],
  [{ level: 1.5 }, "level: expected a level file or a number."],
  [{ levels: [] }, "levels: expected a list of level texts."],
  [{ levels: ["@ M", 2] }, "levels: expected a list of level texts."],
  [{ replay: {} }, "replay: expected a replay file or a replay."],
  [{ seed: Number.NaN }, "seed: expected a whole number."],
  [{ seed: "lucky" }, 'seed="lucky": expected a whole number'],
  [{ rules: new Map([["lives", 5]]) }, "rules: expected an object"],
  [{ rulesVersion: true }, "rulesVersion: expected a whole number."],
  [{ partner: true }, "partner: expected keyboard, gamepad or bot."],
  [{ autoplay: 1 }, "autoplay: expected true or false."],
  [{ muted: "false" }, "muted: expected true or false."],
  [{ art: "hero.png" }, "art: expected an object"],
  [{ sounds: ["C5"] }, "sounds: expected an object"],
  [{ signal: new AbortController() }, "signal: expected an AbortSignal."],
  [["peach"], "Expected options such as"],
])("the options %o are refused", (options, message) => {
  expect(() => readOptions(options)).toThrow(message);
});

test("what the core makes, and a module, pass as they are", async () => {
  const options = {
    game: await import("../../../../docs/examples/hopper.js"),
    levels: peach.campaign(),
    replay: createRecorder(createGame(peach)).toReplay(),
    muted: false,
  };
  expect(readOptions(options)).toEqual(options);
});
