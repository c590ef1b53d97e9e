// Each level has one idea, which it teaches safely and then tests:
// - First Steps: Run and jump. Taught by low hills, a goomba in a ditch, a lone block overhead. Tested by a
//   goomba on a floating island.
// - Pipe Organ: The mushroom's high jump. Taught by a wall too high, next to a lone block. Tested by ever
//   taller pipes.
// - Star Run: The star, and its ten seconds. Taught by a closed yard with one goomba. Tested by a tunnel of
//   piranhas, and a second star for another.
// - Runaway Mushroom: Goodies drift away. Taught by a mushroom that rolls down the cap, with a spare. Tested
//   by keeping it past the enemies, for the chimney.
// - Goomba Parade: Timing a jump over a walker. Taught by one goomba on the top ramp. Tested by pairs,
//   further down.
// - Anthill: The flower. Taught by one goomba behind a pipe. Tested by low tunnels full of them.
// - Shell Game: A koopa's shell takes the next enemy. Taught by a koopa in front of a goomba. Tested by packs
//   of koopas along a spiral.
// - Free Fall: Steering a fall. Taught by a shaft whose piranhas are fenced in. Tested by a shaft whose
//   piranhas are not.
// - Stepping Stones: Steering in the air. Taught by wide stones near the ground. Tested by narrow ones near
//   the sky.
// - Greenhouse: Piranhas shoot only at their own height. Taught by one asleep in a sunken bed. Tested by
//   benches of them, with pipes for cover.
// - Mario's Keep: All of it. Tested by dungeon, hall, ramparts, and a high jump to Mario.
import { readFileSync } from "node:fs";
import { createGame, peach } from "@tick-arcade/core";
import { describe, expect, test } from "vitest";
import { kindsTagged } from "../../dist/games.js";
import { expert, prove } from "../../dist/index.js";
import { NEVER, spreadFrom } from "../../dist/peach/distances.js";
import { pathFrom } from "../../dist/peach/drift.js";
import { levelMapOf } from "../../dist/peach/level-map.js";
import { StateReader } from "../../dist/peach/state-reader.js";
import { Seat } from "../../dist/seat.js";

const read = (path) => readFileSync(new URL(`../../../../${path}`, import.meta.url), "utf8");
const levels = peach.campaign().map((level, index) => {
  const { title } = peach.format.read(read(`levels/peach/level${String(index + 1).padStart(2, "0")}.txt`));
  return { level, title, number: index + 1 };
});
const gameOf = (level) => createGame(peach, { levels: [level] });
const titled = (name) => levels.find(({ title }) => title === name).level;

test("the campaign has at least ten levels, and uses every object", () => {
  expect(levels.length).toBeGreaterThanOrEqual(10);
  const used = new Set(levels.flatMap(({ level }) => [...level.text]));
  expect(peach.format.legend.filter(({ char }) => !used.has(char))).toEqual([]);
});

test.each(levels.slice(2))("$title takes 150 ticks or more, even without its enemies", ({ level }) => {
  const game = gameOf(level);
  const reader = new StateReader(new Seat(game), levelMapOf(game));
  expect(Math.min(reader.ticksToGoal(), reader.ticksByMushroom())).toBeGreaterThanOrEqual(150);
});

describe.each(levels)("$title", ({ level, title, number }) => {
  test("is in the table of the docs, in its place", () => {
    expect(title).not.toBe("");
    expect(read("docs/performance.md").replace(/ +/g, " ")).toContain(`| ${number} | ${title} |`);
  });

  test("is beatable", () => {
    expect(prove(peach, level).verdict).toBe("beatable");
  });

  test("hides goodies only in lone blocks, and in every lone block", () => {
    const { grid } = level;
    for (const [row, text] of grid.slice(1, -1).entries()) {
      for (const { 0: char, index } of text.matchAll(/[#^%*]/g)) {
        const around = [text[index - 1], text[index + 1], grid[row][index], grid[row + 2][index]];
        expect(around.join("") === "    ", `row ${row + 1}, column ${index}`).toBe(char !== "#");
      }
    }
  });

  test("has no dead end, and loses no goodie", () => {
    const { graph, low, high, drifts, nodesTouching } = levelMapOf(gameOf(level));
    expect(high.toGoal).not.toContain(NEVER);
    // Without jump power there is always a way on, or a way to a mushroom block.
    const bonks = graph.blocks.flatMap(({ goodie, bonks }) => (goodie === "mushroom" ? bonks : []));
    const wayOn = spreadFrom(low.back, [...graph.goals, ...bonks.map(({ from }) => from)]);
    expect(graph.poses.filter((_, node) => wayOn[node] === NEVER)).toEqual([]);
    for (const block of graph.blocks) {
      expect(nodesTouching(pathFrom(drifts.outOf(block)).at(-1))).not.toEqual([]);
    }
  });

  test("leaves a player who has lost the last mushroom a way on, or an enemy to start afresh by", () => {
    const game = gameOf(level);
    const { graph, low, nodesTouching } = levelMapOf(game);
    const enemies = game.entities().filter(({ kind }) => kindsTagged(peach, "enemy").has(kind));
    const nearEnemy = enemies.flatMap(nodesTouching);
    const afterHurt = spreadFrom(low.moves, nearEnemy);
    const wayOut = spreadFrom(low.back, [...graph.goals, ...nearEnemy]);
    expect(graph.poses.filter((_, node) => afterHurt[node] !== NEVER && wayOut[node] === NEVER)).toEqual([]);
  });
});

test.each(["Pipe Organ", "Runaway Mushroom", "Mario's Keep"])("%s needs the mushroom", (title) => {
  const plain = peach.parseLevel(titled(title).text.replaceAll("^", "#"));
  expect(prove(peach, plain).verdict).toBe("impossible");
});

test.each([
  ["Anthill", "fireball"],
  ["Shell Game", "shell"],
  ["Star Run", "star"],
])("the expert wins %s with a %s in play", (title, kind) => {
  const game = gameOf(titled(title));
  const bot = expert(game);
  const kinds = new Set();
  while (game.phase === "playing" && game.tick < 2000) {
    game.step(bot.act(game));
    game.forEachEntity((entity) => kinds.add(entity.kind));
  }
  expect(game.phase).toBe("won");
  expect(kinds).toContain(kind);
});
