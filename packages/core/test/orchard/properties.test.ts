import { Button, createGame, createRandom, isFinal, orchard } from "@tick-arcade/core";
import {
  Actor,
  actors,
  defineQuery,
  entityOf,
  handleOf,
  Solid,
  TileFlag,
  worldOf,
} from "@tick-arcade/core/engine";
import { describe, expect, test } from "vitest";
import { randomInputs } from "../support/play.ts";
import { play } from "./arrange.ts";

const solids = defineQuery(Solid);
const SEEDS = Array.from({ length: 30 }, (_, seed) => seed + 1);

/** Any value in its range for about half of the rules. */
function randomRules(random) {
  const chosen = Object.entries(orchard.rules).filter(() => random(2) === 0);
  const values = chosen.map(
    ([
      name,
      {
        range: [min, max],
      },
    ]) => [name, Math.ceil(min + ((Math.floor(max) - min) * random(101)) / 100)],
  );
  return { ...Object.fromEntries(values), lives: 99, respawnSeconds: 0.05 };
}

/** Clutter, with lifts that run along and up through it. */
function randomLevel(random) {
  const grid = Array.from({ length: 16 }, () =>
    Array.from({ length: 70 }, () => "##==%%oooSGC"[random(70)] ?? "."),
  );
  grid[15].fill("#", 0, 30);
  for (let column = 1; column < 60; column += 9) {
    const [row, isUpright] = [7 + random(8), random(2)];
    for (let step = 0; step < 6; step++)
      grid[row - isUpright * step][column + (1 - isUpright) * step] = step ? ":" : "L";
  }
  grid[random(5)][8] = "@";
  grid[0][69] = "F";
  return orchard.parseLevel(grid.map((row) => row.join("")).join("\n"));
}

function randomRun(seed, players) {
  const random = createRandom(seed);
  const options = { levels: [randomLevel(random)], rules: seed % 5 ? randomRules(random) : {}, players };
  const seats = Array.from({ length: players }, (_, seat) => randomInputs(seed * 2 + seat, 700));
  return { options, inputs: seats[0].map((_, tick) => seats.map((inputs) => inputs[tick])) };
}

function boxOf(world, entity) {
  const { width, height } = world.body.spec[entity];
  return { x: world.position.x[entity], y: world.position.y[entity], width, height };
}
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

describe.each([1, 2])("with %i playing, under any inputs and rules,", (players) => {
  test("no body ends a tick inside a wall or a solid", () => {
    const faults = [];
    for (const seed of SEEDS) {
      const { options, inputs } = randomRun(seed, players);
      const game = createGame(orchard, options);
      const world = worldOf(game);
      for (const input of inputs) {
        game.step(input);
        for (const entity of world.query(actors)) {
          if (world.get(Actor).adrift[entity]) continue;
          const box = boxOf(world, entity);
          const inWall =
            world.tiles.find(box.x, box.y, box.width, box.height, TileFlag.Solid | TileFlag.Sides) !== -1;
          const inSolid = world.query(solids).some((solid) => overlap(box, boxOf(world, solid)));
          if (inWall || inSolid) faults.push({ seed, tick: game.tick, kind: world.kindOf(entity), inWall });
        }
      }
    }
    expect(faults.slice(0, 5)).toEqual([]);
  });

  test("nobody passes through the walls of a room, one cell thick", () => {
    for (const seed of SEEDS) {
      const room = ["#########", "#.......#", "#.@.::L.#", "#...:...#", "#S..:.G.#", "#########"].map(
        (row) => `...${row}`,
      );
      const game = play([...room, ""], { rules: randomRules(createRandom(seed)), players });
      const outside = randomRun(seed, players).inputs.filter((input) => {
        game.step(input);
        return game
          .entities()
          .some(({ kind, x, y }) => kind === "peach" && (x < 64 || x > 166 || y < 32 || y > 82));
      });
      expect(outside.length, `seed ${seed}`).toBe(0);
    }
  });

  test("a rider never slips, round corners and through turns", () => {
    for (const seed of SEEDS) {
      const track = seed % 2 ? ["..@", "..L::::", "..:...:", "..:::::"] : ["..@...:", "..L:..:", "...::::"];
      const game = play([...track, ""], { rules: randomRules(createRandom(seed)), players });
      const world = worldOf(game);
      const offsets = new Set();
      game.step();
      const handle = handleOf(world, world.query(solids)[0]);
      for (let tick = 0; tick < 400; tick++) {
        game.step([{ buttons: tick % 3 ? 0 : Button.Down }]);
        const lift = boxOf(world, entityOf(world, handle));
        const riders = world.players.filter(
          (rider) => offsets.size > 0 || world.get(Actor).ground[rider] === handle,
        );
        for (const { x, y } of riders.map((rider) => boxOf(world, rider)))
          offsets.add(`${x - lift.x} ${y - lift.y}`);
      }
      expect(offsets.size, `seed ${seed}`).toBe(1);
    }
  });

  test("a rollback is exact, in the same game and in another that is given a clone", () => {
    for (const seed of SEEDS.slice(0, 12)) {
      const { options, inputs } = randomRun(seed, players);
      const [straight, rolled, other] = [1, 2, 3].map(() => createGame(orchard, options));
      for (let tick = 0; tick < inputs.length && !isFinal(straight.phase); tick += 20) {
        const saved = rolled.snapshot();
        for (const wrong of inputs.slice(-tick - 60, -tick - 1)) rolled.step(wrong);
        rolled.restore(saved);
        other.restore(structuredClone(saved));
        for (const game of [straight, rolled, other])
          for (const input of inputs.slice(tick, tick + 20)) game.step(input);
        expect([rolled.hash(), other.hash()]).toEqual([straight.hash(), straight.hash()]);
        expect(other.isAt(straight.snapshot())).toBe(true);
      }
    }
  });
});
