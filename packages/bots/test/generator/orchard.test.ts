import { checkpointLevels, createGame, orchard, verifyReplay } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { drawLevel } from "../../dist/generator/generate.js";
import { createEnvironment, expert, generateLevel, idle, prove } from "../../dist/index.js";
import { play, playOn } from "../support/play.mjs";

const ordersOf = (count, options = {}) =>
  Array.from({ length: count }, (_, seed) => ({ seed, difficulty: 1 + (seed % 5), ...options }));
const drawn = (order) => {
  const { level, title } = drawLevel(orchard, order);
  return { ...order, level, title, grid: orchard.format.read(level.text).grid };
};
const cellsOf = (grid, wanted) =>
  grid.flatMap((line, row) => [...line].flatMap((char, column) => (char === wanted ? { row, column } : [])));
const levels = ordersOf(150).map(drawn);

/** A level that is drawn again would depend on the prover. */
function expectFirstDraftWon(order) {
  const { level, replay } = generateLevel(orchard, order);
  expect(level.text, JSON.stringify(order)).toBe(drawn(order).level.text);
  expect(verifyReplay(orchard, replay)).toMatchObject({ ok: true, result: { phase: "won" } });
  return level;
}

test("each level is distinct, 80 to 200 columns long, and has a title, two checkpoints and a pear", () => {
  expect(new Set(levels.map(({ level }) => level.text)).size).toBe(levels.length);
  for (const { grid, title } of levels) {
    expect(grid[0]).toMatch(/^.{80,200}$/);
    expect(title).toMatch(/^[A-Z][a-z]+ [A-Z][a-z]+$/);
    expect([cellsOf(grid, "C").length, cellsOf(grid, "*").length]).toEqual([2, 1]);
  }
});

test("the cast comes in by difficulty", () => {
  const firstWith = (char) =>
    Math.min(...levels.filter(({ level }) => level.text.includes(char)).map(({ difficulty }) => difficulty));
  const newAt = (difficulty) =>
    [..."GSL%A^HJQWPRBZV"].filter((char) => firstWith(char) === difficulty).join("");
  expect([1, 2, 3, 4].map(newAt)).toEqual(["GSL%A", "^HJQW", "PRBZ", "V"]);
});

test("no jump is blind: the next footing is at most 10 cells on, and 3 down", () => {
  for (const { grid, seed } of levels) {
    const lowestFooting = (column) => grid.findLastIndex((line) => "=%:LB".includes(line[column]));
    const surface = (column) => grid.findIndex((line) => line[column] === "#");
    const footings = [...grid[0]]
      .map((_, column) => ({ column, row: surface(column) >= 0 ? surface(column) : lowestFooting(column) }))
      .filter(({ row }) => row >= 0);
    for (const [at, next] of footings.slice(1).entries()) {
      expect(next.column - footings[at].column - 1, `seed ${seed}`).toBeLessThanOrEqual(10);
      expect(next.row - footings[at].row, `seed ${seed}`).toBeLessThanOrEqual(3);
    }
  }
});

test.each([{}, { jumpHeight: 2.5 }])("no wall is too high to get over, with rules %o", (rules) => {
  for (const { grid, seed } of ordersOf(50, { rules }).map(drawn)) {
    const tops = [...grid[0]].map((_, column) => grid.findIndex((line) => line[column] === "#"));
    const hasSpring = (column) => grid[tops[column] - 1].slice(column - 1, column + 1).includes("S");
    const walls = tops.flatMap((top, column) => {
      const isTooHigh = tops[column + 1] >= 0 && top - tops[column + 1] > (rules.jumpHeight ?? 3);
      return isTooHigh && !hasSpring(column) ? column : [];
    });
    expect(walls, `seed ${seed}`).toEqual([]);
  }
});

test("but for the blizzard, one who waits at the start or at a checkpoint is safe", () => {
  for (const { level, seed } of levels.slice(0, 30).filter(({ level }) => !level.text.includes("Z"))) {
    for (const from of [level, ...checkpointLevels(orchard, level)]) {
      const game = createGame(orchard, { levels: [from] });
      const { die, hurt } = playOn(game, idle(game), 600);
      expect([die, hurt], `seed ${seed}`).toEqual([undefined, undefined]);
    }
  }
});

test("a level at each difficulty is won as it is first drawn", () => {
  for (const order of ordersOf(5)) expectFirstDraftWon(order);
});

test("the last level of a campaign ends with a boss", () => {
  const { text } = expectFirstDraftWon({ difficulty: 1, last: true });
  expect(text.match(/[FTKU]/g)).toEqual(["T"]);
});

test("rules that let her climb nothing are refused", () => {
  expect(() => generateLevel(orchard, { rules: { jumpHeight: 0.5 } })).toThrow("leave room for no level");
});

test("the learning environment plays the generated levels", () => {
  const env = createEnvironment(orchard, { levelSeeds: [4, 4], difficulty: 1 });
  env.reset(1);
  expect(env.game.options.levels[0].text).toBe(drawn({ seed: 4, difficulty: 1 }).level.text);
});

test("two players win a level", { tags: "full" }, () => {
  const game = createGame(orchard, { levels: [levels[1].level], players: 2 });
  const pair = [0, 1].map((player) => expert(game, player));
  expect(play(game, { act: () => pair.map((bot) => bot.act(game)) }).phase).toBe("won");
});

test("levels are won as they are first drawn, and by way of their pears", { tags: "full" }, () => {
  for (const order of [...ordersOf(20), ...ordersOf(3, { last: true })]) {
    const level = expectFirstDraftWon(order);
    const via = order.last ? [] : cellsOf(drawn(order).grid, "*");
    if (via.length > 0) expect(prove(orchard, level, { via }).verdict, `seed ${order.seed}`).toBe("beatable");
  }
});

test.for([
  { jumpHeight: 2.2 },
  { jumpHeight: 7, runSpeed: 14 },
  { runSpeed: 4 },
  { gravity: 150, springHeight: 3, crumbleSeconds: 0.1 },
])("levels are fitted to the rules %o", { tags: "full" }, (rules) => {
  for (const order of ordersOf(5, { rules }))
    expect(expectFirstDraftWon(order).text).not.toBe(levels[order.seed].level.text);
});
