import { Button, createGame, stars } from "@tick-arcade/core";
import { describe, expect, test } from "vitest";
import { all, hold, player, until } from "../support/play.ts";
import { arrange } from "./arrange.ts";

const { Left, Right, Jump } = Button;
const LEVEL_TICKS = 45 * 60;
const LEVELS = [1, 2, 3, 4, 5, 6];
const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

/** The real game, but that nothing is touched and lives never run out. */
const ghostly = { ...stars, lives: 1000, systems: stars.systems.filter(({ name }) => name !== "collide") };

/** Everything that comes in a run through all the levels, with its place and speed at each tick. */
function watch(seed) {
  const game = createGame(ghostly, { seed });
  const things = new Map();
  while (game.tick < 6 * LEVEL_TICKS) {
    game.step();
    const { tick, level } = game;
    game.forEachEntity(({ id, kind, variant, x, y, vx, vy, width, height }) => {
      if (!things.has(id)) things.set(id, { kind, variant, width, height, tick, level, path: [] });
      things.get(id).path.push({ x, y, vx: vx * 60, vy: vy * 60 });
    });
  }
  return [...things.values()].filter(({ tick, path }) => tick + path.length <= game.tick);
}

const runs = Array.from({ length: 12 }, (_, seed) => watch(seed));
const seen = (kind, level) =>
  runs.flat().filter((thing) => thing.kind === kind && (!level || thing.level === level));

describe("what comes", () => {
  test.each([
    ["car-warning", [4, 14, 24]],
    ["car", [5, 15, 25]],
    ["bomb", [10, 25, 40]],
    ["moon", [25, 55, 85]],
  ])("the first of kind %s come at %j seconds", (kind, times) => {
    expect(
      seen(kind)
        .slice(0, 3)
        .map(({ tick }) => tick / 60),
    ).toEqual(times);
  });

  test("stars of four colours, equally likely, fall from the top at one of three speeds until they are gone", () => {
    const good = seen("star");
    for (const colour of ["yellow", "blue", "green", "red"]) {
      expect(good.filter(({ variant }) => variant === colour).length / good.length).toBeCloseTo(0.25, 1);
    }
    expect(new Set(good.map(({ path }) => Math.round(path[0].vy)))).toEqual(new Set([-100, -200, -300]));
    const strays = good.filter(({ path, width, height }) => {
      const [first, last] = [path[0], path.at(-1)];
      return (
        first.y !== 768 ||
        first.x < 0 ||
        first.x + width > 1024 ||
        last.x !== first.x ||
        last.y + height > 5.1
      );
    });
    expect(strays).toEqual([]);
  });

  test("evil stars fall at 300 px/s, and reverse only at the thirds and the edges", () => {
    for (const { path } of seen("evil-star").slice(0, 300)) {
      expect(Math.round(path[0].vy)).toBe(-300);
      expect(Math.abs(Math.abs(path[0].vx) - 400)).toBeLessThan(200.1);
      const atEdge = ({ x }) => x === 0 || x === 984;
      if (path.some(({ x }) => x < 0 || x > 984)) expect.fail("an evil star left by the side");
      const turns = path.filter((now, tick) => tick > 0 && now.vx === -path[tick - 1].vx && !atEdge(now));
      const heights = turns.map(({ y }) => Math.round(y));
      expect(heights).toEqual(path.some(atEdge) ? [568, 378].filter((y) => heights.includes(y)) : [568, 378]);
    }
  });

  test("a bomb roams inside the field for 5 s", () => {
    for (const { path } of seen("bomb")) {
      expect(path).toHaveLength(300);
      expect(path.filter(({ x, y }) => x < 0 || x > 1024 - 88 || y < 192 || y > 768 - 83)).toEqual([]);
    }
  });

  test("a car drives along the ground from beyond the left edge to the right", () => {
    const { path } = seen("car")[0];
    expect([path[0].x, path.at(-1).x > 1000, new Set(path.map(({ y }) => y))]).toEqual([
      -70,
      true,
      new Set([192]),
    ]);
  });

  test("a moon comes down to 126 px above the ground, and goes back up", () => {
    const heights = seen("moon")[0].path.map(({ y }) => y);
    expect([heights[0], Math.min(...heights), heights.at(-1) > 760]).toEqual([768, 318, true]);
  });

  test("the level rises every 45 s up to 6", () => {
    const game = createGame(ghostly);
    const rises = hold(game, 0, 8 * LEVEL_TICKS).filter(({ type }) => type === "level-up");
    expect([rises.map(({ tick }) => tick / 60), game.level]).toEqual([[45, 90, 135, 180, 225], 6]);
  });
});

describe("from level 1 to 6", () => {
  const starsAt = (level) => seen("star", level).length + seen("evil-star", level).length;
  const moonTicks = (level, keep) => mean(seen("moon", level).map(({ path }) => path.filter(keep).length));
  test.each([
    ["stars get rarer", (level) => -starsAt(level)],
    ["a larger share of them is evil", (level) => seen("evil-star", level).length / starsAt(level)],
    ["cars get faster", (level) => mean(seen("car", level).map(({ path }) => path[0].vx))],
    ["bombs get faster", (level) => mean(seen("bomb", level).map(({ path }) => Math.abs(path[1].vx)))],
    ["the moon moves faster", (level) => -moonTicks(level, ({ y }) => y > 318)],
    ["the moon waits less", (level) => -moonTicks(level, ({ y }) => y === 318)],
  ])("%s", (_, measure) => {
    for (const level of LEVELS.slice(1))
      expect(measure(level), `level ${level}`).toBeGreaterThan(measure(level - 1));
  });

  test("evil stars come more often, and at last outnumber good ones", { tags: ["full"] }, () => {
    const counts = LEVELS.map(() => 0);
    for (let seed = 0; seed < 60; seed++) {
      const game = createGame(ghostly, { seed });
      let newest = 0;
      for (let tick = 1; tick < 6 * LEVEL_TICKS; tick++) {
        game.step();
        if (tick % 15 !== 0) continue;
        game.forEachEntity(({ id, kind }) => {
          if (id > newest && kind === "evil-star") counts[game.level - 1]++;
          newest = Math.max(newest, id);
        });
      }
    }
    expect(counts).toEqual(counts.toSorted((a, b) => a - b));
    expect(seen("evil-star", 6).length).toBeGreaterThan(seen("star", 6).length);
  });
});

describe.each([1, 2, 3, 4, 5, 6, 7, 8])("with seed %i, through every level", (seed) => {
  test("each moon of rules version 1 can be reached from the far side, and only by a jump", () => {
    const { game } = arrange({ seed, rulesVersion: 1, immortal: true, without: ["dropStars"] });
    while (game.tick < 6 * LEVEL_TICKS) {
      const sides = [Left, Right];
      const before = game.snapshot();
      const { x } = until(game, "moon-appears");
      game.restore(before);
      until(game, "moon-appears", sides[x < 512 ? 1 : 0]);
      while (Math.abs(player(game).x - x) > 8) hold(game, sides[x < player(game).x ? 0 : 1]);
      while (all(game, "moon")[0].y > 318) hold(game, 0);
      expect(until(game, "moon", Jump, 30).type).toBe("moon");
    }
  });

  test("each car can be jumped from a standstill, wherever she stands", () => {
    const { game } = arrange({ seed, immortal: true, without: ["dropStars"] });
    hold(game, Left, 70);
    hold(game, Right, (seed - 1) * 19);
    const events = [];
    while (game.tick < 6 * LEVEL_TICKS) {
      const [warning] = all(game, "car-warning");
      const [car] = all(game, "car");
      const speed = stars.campaign()[0].levels[game.level - 1].carSpeed / 60;
      const ticksToHer = (player(game).x - (car?.x ?? -70)) / speed + (car ? 0 : (warning?.timer ?? 1000));
      events.push(...hold(game, ticksToHer > 20 && ticksToHer <= 30 ? Jump : 0));
    }
    const count = (type) => events.filter((event) => event.type === type).length;
    expect([count("car-warning"), count("car-hit")]).toEqual([27, 0]);
  });
});

test("an hour of play never needs more entities than its first minutes had room for", () => {
  const game = createGame({ ...stars, lives: 100_000 });
  let most = 0;
  while (game.tick < 3600 * 60) {
    hold(game, game.tick % 600 < 300 ? Left : Right | Jump, 60);
    most = Math.max(most, game.entities().length);
  }
  expect(most).toBeLessThanOrEqual(stars.measure(stars.campaign()[0]).entities);
});
