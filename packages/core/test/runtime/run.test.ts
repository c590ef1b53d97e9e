import { readFileSync } from "node:fs";
import * as core from "@tick-arcade/core";
import { defineGame, extendGame } from "@tick-arcade/core/engine";
import { describe, expect, test } from "vitest";
import { peachText } from "../support/play.ts";

const { Button, createGame, createRecorder, fingerprint, games, pacmen, peach, runOf, startRun } = core;
const throughJson = (value) => JSON.parse(JSON.stringify(value));

describe("a run", () => {
  test.each(Object.values(games))(
    "of $name survives JSON, and plays as the game that it came from",
    (definition) => {
      const original = createGame(definition, { seed: 9, players: 2, rulesVersion: 1, rules: { lives: 7 } });
      const copy = startRun(definition, throughJson(original.run));
      expect([copy.run, copy.options]).toEqual([original.run, original.options]);
      for (const game of [original, copy])
        for (let tick = 0; tick < 100; tick++)
          game.step([{ buttons: Button.Left }, { buttons: Button.Right }]);
      expect(copy.hash()).toBe(original.hash());
    },
  );

  test("keeps its levels' titles, which its fingerprint and its replay leave out", () => {
    const [titled, plain] = ["First steps\n", ""].map((title) =>
      runOf(peach, { levels: [peach.parseLevel(title + peachText("@ F"))] }),
    );
    const game = startRun(peach, throughJson(titled));
    expect(game.options.levels[0].title).toBe("First steps");
    expect(fingerprint(titled)).toBe(fingerprint(plain));
    expect(createRecorder(game).toReplay()).not.toHaveProperty("titles");
  });

  test("has another fingerprint if anything that decides play differs, even where the first hash is the same", () => {
    const faster = { rules: { runSpeed: 2 } };
    expect(createGame(peach, faster).hash()).toBe(createGame(peach).hash());
    const slower = { ...peach.rules, runSpeed: { ...peach.rules.runSpeed, default: 3 } };
    const runs = [
      ...[{}, faster, { seed: 2 }, { players: 2 }, { startLevel: 2 }].map((options) => runOf(peach, options)),
      runOf(peach, { levels: peach.campaign().slice(1) }),
      runOf(extendGame(peach, { name: "mine" })),
      runOf(defineGame({ ...peach, rules: slower })),
      runOf(core.stars),
      runOf(core.stars, { rulesVersion: 1 }),
    ];
    expect(new Set(runs.map(fingerprint)).size).toBe(runs.length);
  });

  test("has the fingerprint of its replay, however its options were spelt", () => {
    const game = createGame(pacmen, { players: 2, rules: { lives: 5, demonSpeed: 1 } });
    const replay = core.decodeReplay(core.encodeReplay(createRecorder(game).toReplay()));
    const respelt = runOf(pacmen, { rules: { ...game.options.rules }, seed: 1, players: 2 });
    expect([replay, respelt].map(fingerprint)).toEqual(Array(2).fill(fingerprint(game.run)));
  });

  test("is refused by a game that cannot play it", () => {
    const run = runOf(extendGame(peach, { name: "mine" }));
    expect(() => startRun(pacmen, run)).toThrow('the run is of "peach", not of pacmen');
    expect(() => startRun(peach, run)).toThrow('the run needs the mod "mine"');
    expect(() => startRun(peach, { ...runOf(peach), startLevel: 99 })).toThrow("startLevel must be from 1");
  });
});

describe("a game on another version of the core", () => {
  const uses = {
    createGame,
    runOf,
    manualOf: core.manualOf,
    rulesOf: core.rulesOf,
    startRun: (game) => startRun(game, runOf(peach)),
    createRecorder: (game) => createRecorder(game.create()),
    defineGame: (game) => defineGame({ ...game }),
    extendGame: (game) => extendGame(game, { name: "mine" }),
  };
  test.each(Object.entries(uses))("is told by %s what to install", (_, use) => {
    const advice = `of @tick-arcade/core; install version ${core.CORE_VERSION} beside its module`;
    expect(() => use({ ...peach, coreVersion: undefined })).toThrow(`built on an earlier version ${advice}`);
    expect(() => use({ ...peach, coreVersion: "9.0.0" })).toThrow(`built on version 9.0.0 ${advice}`);
  });

  test.each([".", "../bots", "../.."])("is one whose version is not that of the package in %s", (folder) => {
    const manifest = readFileSync(new URL(`../../${folder}/package.json`, import.meta.url), "utf8");
    expect(JSON.parse(manifest).version).toBe(core.CORE_VERSION);
  });
});
