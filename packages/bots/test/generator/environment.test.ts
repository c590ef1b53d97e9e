import { pacmen, peach, stars } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { createEnvironment, generateLevel } from "../../dist/index.js";

const textOf = (env) => env.game.options.levels[0].text;

test("episodes draw generated levels from the range, the same for a seed, in one size of observation", () => {
  const env = createEnvironment(pacmen, { levelSeeds: [11, 13], difficulty: 1 });
  const seeds = Array.from({ length: 30 }, () => env.reset().info.levelSeed);
  expect([...new Set(seeds)].sort()).toEqual([11, 12, 13]);
  expect(env.reset(7).info.levelSeed).toBe(seeds[6]);
  expect(textOf(env)).toBe(generateLevel(pacmen, { seed: seeds[6], difficulty: 1 }).level.text);

  const { shape, channels } = env.observationSpace;
  const cookies = channels.indexOf("cookie") * shape[1] * shape[2];
  for (const level of [11, 12, 13]) {
    const { observation, info } = env.reset(1, { level });
    expect(info.levelSeed).toBe(level);
    const seen = observation.subarray(cookies, cookies + shape[1] * shape[2]).filter(Boolean).length;
    expect(seen).toBe(env.game.status.cookies);
  }
});

test("a snapshot brings its level back", () => {
  const env = createEnvironment(peach, { levelSeeds: [1, 2], difficulty: 1 });
  env.reset(5, { level: 1 });
  const observation = [...env.step(2).observation];
  const [saved, text] = [env.snapshot(), textOf(env)];
  env.reset(5, { level: 2 });
  const result = env.restore(structuredClone(saved));
  expect([result.info.levelSeed, textOf(env)]).toEqual([1, text]);
  expect([...result.observation]).toEqual(observation);
});

test("reset chooses a campaign's level too, for that episode only", () => {
  const env = createEnvironment(peach, { startLevel: 2 });
  expect(env.reset(1, { level: 5 }).info.level).toBe(5);
  expect(env.reset().info.level).toBe(2);
  expect(() => env.reset(1, { level: 99 })).toThrow("from 1 to 11");
});

test.each([
  [peach, { levelSeeds: [5, 1] }, "a first and a last whole number"],
  [peach, { levelSeeds: 200 }, "a first and a last whole number"],
  [peach, { difficulty: 2 }, "give levelSeeds too"],
  [peach, { levelSeeds: [1, 2], startLevel: 2 }, "one or the other"],
  [peach, { levelSeeds: [1, 2], difficulty: 6 }, "from 1 to 5"],
  [stars, { levelSeeds: [1, 2] }, "no level generator"],
])("wrong options are refused: %#", (definition, options, message) => {
  expect(() => createEnvironment(definition, options)).toThrow(message);
});

test("a level outside the range is refused, so a test set stays unseen", () => {
  const env = createEnvironment(pacmen, { levelSeeds: [1, 1], difficulty: 1 });
  expect(() => env.reset(1, { level: 2 })).toThrow("from 1 to 1, not 2");
});

test("a level is made once, however many environments play it", () => {
  let made = 0;
  const write = (design) => {
    made++;
    return pacmen.format.write(design);
  };
  const counting = { ...pacmen, format: { ...pacmen.format, write } };
  const open = (options) =>
    textOf(createEnvironment(counting, { levelSeeds: [4, 4], difficulty: 1, ...options }));
  expect(open({ frameSkip: 4, rules: { playerSpeed: 2.4 } })).toBe(open());
  expect(made).toBe(1);
  open({ rules: { playerSpeed: 3 } });
  expect(open({ difficulty: 2 })).not.toBe(open());
  expect(made).toBe(3);
});
