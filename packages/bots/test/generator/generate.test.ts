import { createGame, pacmen, peach, stars, verifyReplay } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { drawLevel } from "../../dist/generator/generate.js";
import { canGenerate, expert, generateLevel } from "../../dist/index.js";
import { play } from "../support/play.mjs";

const DIFFICULTIES = [1, 2, 3, 4, 5];

function expectWon(definition, { level, replay }) {
  const { ok, result } = verifyReplay(definition, replay);
  expect([ok, result.phase, replay.levels]).toEqual([true, "won", [level.text]]);
}

test.each([peach, pacmen])("a level of $title at each difficulty is won by its replay", (definition) => {
  for (const difficulty of DIFFICULTIES)
    expectWon(definition, generateLevel(definition, { seed: 100 + difficulty, difficulty }));
});

test.each([
  [peach, { riseTicks: 4 }],
  [peach, { riseTicks: 24, walkerSpeedPercent: 300 }],
  [pacmen, { playerSpeed: 1.2, demonSpeed: 3.6 }],
])("a level is drawn for changed rules, and won under them: %#", (definition, rules) => {
  const made = generateLevel(definition, { seed: 3, rules });
  expect(made.replay.rules).toMatchObject(rules);
  expect(made.level.text).not.toBe(drawLevel(definition, { seed: 3 }).level.text);
  expectWon(definition, made);
});

test.each([peach, pacmen])("two players win a level of $title", (definition) => {
  const { level } = drawLevel(definition, { seed: 2, difficulty: 2 });
  const game = createGame(definition, { levels: [level], players: 2 });
  const pair = [0, 1].map((player) => expert(game, player));
  expect(play(game, { act: () => pair.map((bot) => bot.act(game)) }).phase).toBe("won");
});

test("the last level of a campaign has Mario in the flag's place", () => {
  const [usual, last] = [false, true].map((last) => generateLevel(peach, { difficulty: 1, last }));
  expect(last.level.text).toBe(usual.level.text.replace("F", "M"));
  expectWon(peach, last);
});

test.each([
  [peach, { seed: 1.5 }, "the seed must be a whole number"],
  [peach, { difficulty: 0 }, "from 1 to 5, not 0"],
  [peach, { dificulty: 2 }, 'unknown option "dificulty"'],
  [peach, 7, "such as { seed: 7 }, not 7"],
  [peach, { generatorVersion: 2 }, "no version 2"],
  [pacmen, { rules: { playerSped: 3 } }, "playerSpeed"],
  [stars, {}, "no level generator"],
])("wrong options are refused: %#", (definition, options, message) => {
  expect(() => generateLevel(definition, options)).toThrow(message);
});

test("Catching Stars has no levels to generate", () => {
  expect([peach, pacmen, stars].map(canGenerate)).toEqual([true, true, false]);
});

test.for([
  [peach, { seed: 7, difficulty: 3, rules: { runSpeed: 2 } }],
  [pacmen, { seed: 16, difficulty: 2, rules: { playerSpeed: 15 } }],
])(
  "a level for which no win is found is drawn again: %#",
  { tags: ["full"], timeout: 300_000 },
  ([definition, options]) => {
    const made = generateLevel(definition, options);
    expect(made.level.text).not.toBe(drawLevel(definition, options).level.text);
    expectWon(definition, made);
  },
);
