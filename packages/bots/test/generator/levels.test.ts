import { createGame, pacmen, peach } from "@tick-arcade/core";
import { describe, expect, test } from "vitest";
import { drawLevel } from "../../dist/generator/generate.js";
import { idle } from "../../dist/index.js";
import { NEVER, spreadFrom } from "../../dist/peach/distances.js";
import { levelMapOf } from "../../dist/peach/level-map.js";
import { playOn } from "../support/play.mjs";

const sample = (definition, count, rules = {}) =>
  Array.from({ length: count }, (_, seed) => {
    const difficulty = 1 + (seed % 5);
    return { seed, difficulty, ...drawLevel(definition, { seed, difficulty, rules }) };
  });
const countOf = ({ grid }, pattern) => grid.join("").match(pattern)?.length ?? 0;
const gameOf = (definition, level) => createGame(definition, { levels: [level] });

describe.each([
  { definition: peach, enemy: /[GKP]/g, safeSeconds: 30 },
  { definition: pacmen, enemy: /&/g, safeSeconds: 6 },
])("$definition.title", ({ definition, enemy, safeSeconds }) => {
  const levels = sample(definition, 30);

  test("no level repeats, and harder ones have more enemies", { tags: "full" }, () => {
    expect(new Set(levels.map(({ level }) => level.text)).size).toBe(levels.length);
    const [easy, middling, hard] = [1, 3, 5].map((wanted) =>
      levels.reduce(
        (sum, { level, difficulty }) => sum + (difficulty === wanted ? countOf(level, enemy) : 0),
        0,
      ),
    );
    expect(easy).toBeLessThan(middling);
    expect(middling).toBeLessThan(hard);
  });

  test(`one who stands at the start is safe for ${safeSeconds} s`, () => {
    for (const { level, seed } of levels) {
      const game = gameOf(definition, level);
      const { die } = playOn(game, idle(game), safeSeconds * definition.ticksPerSecond);
      expect([game.phase, die], `seed ${seed}`).toEqual(["playing", undefined]);
    }
  });
});

// The level map moves Peach by the game's own systems, so it checks the generator's model of her too.
test.each([{}, { riseTicks: 5 }, { runSpeed: 3, fallSpeed: 6 }])(
  "Peach is stranded nowhere, with rules %o",
  (rules) => {
    for (const { level, seed } of sample(peach, Object.keys(rules).length > 0 ? 2 : 10, rules)) {
      const game = createGame(peach, { levels: [level], rules });
      const { graph, low, high, nodesTouching } = levelMapOf(game);
      const needsMushroom = countOf(level, /\^/g) > 0;
      const enemies = game.entities().filter(({ kind }) => /goomba|koopa|piranha/.test(kind));
      const wayOut = spreadFrom(low.back, [
        ...graph.goals,
        ...(needsMushroom ? enemies.flatMap(nodesTouching) : []),
      ]);
      const reached = spreadFrom((needsMushroom ? high : low).moves, [0]);
      const stranded = graph.poses.filter((_, node) => reached[node] !== NEVER && wayOut[node] === NEVER);
      expect(stranded, `seed ${seed}`).toEqual([]);
      expect(low.toGoal[0] === NEVER, `seed ${seed}: the mushroom opens the way`).toBe(needsMushroom);
    }
  },
);

test("a maze's walls are symmetric but for a key's alcove, and it has a key for each door", () => {
  for (const { level, seed } of sample(pacmen, 30)) {
    const walls = level.grid.map((row) =>
      row.replace(/[^#]/g, (char, at) => (char === "%" && row.at(-1 - at) === "#" ? "#" : " ")),
    );
    expect(
      walls.map((row) => [...row].reverse().join("")),
      `seed ${seed}`,
    ).toEqual(walls);
    expect(countOf(level, /%/g), `seed ${seed}`).toBe(countOf(level, /D/g));
  }
});

test("a maze's clock follows the player's speed", () => {
  const clock = (seed, playerSpeed) =>
    drawLevel(pacmen, { seed, difficulty: 1, rules: { playerSpeed, demonSpeed: 0.6 } }).level.seconds;
  const timed = [1, 2, 3, 4, 5, 6, 7, 8].filter((seed) => clock(seed, 2.4) > 0);
  expect(timed).not.toEqual([]);
  for (const seed of timed) expect(Math.abs(clock(seed, 1.2) - 2 * clock(seed, 2.4))).toBeLessThanOrEqual(5);
});
