import { createGame } from "@tick-arcade/core";
import { describe, expect, test, vi } from "vitest";
import { trimmed } from "../../src/art/bitmap.ts";
import { ramp } from "../../src/art/grid.ts";
import { labelledShape } from "../../src/art/labelled-shape.ts";
import { presentations } from "../../src/games/index.ts";
import { presentationOf } from "../play/shipped.ts";

// These paint whole backdrops and tile sets, which takes seconds on a busy machine.
vi.setConfig({ testTimeout: 60_000 });

const games = Object.fromEntries(presentations.map(({ definition }) => [definition.name, definition]));

const RUNNER = ["idle", "walk", "jump", "fall"];
const STATES = {
  peach: RUNNER,
  girl: RUNNER,
  pacman: ["idle", "walk", "dash", "attack"],
  demon: ["normal", "smart", "dead"],
};
/** Tiles through which the backdrop shows. */
const OPEN_AIR = ["empty", "sky", "air"];

const galleryOf = (name) => presentationOf({ name }).pictures;
const lookOf = (name) => presentationOf({ name }).look;
const silhouette = (bitmap) =>
  `${trimmed(bitmap).width}:${trimmed(bitmap).pixels.map((pixel) => Math.sign(pixel))}`;
const distinct = (values) => new Set(values).size;

/** What an entity shows, part by part, with any field of it or of the status changed. */
function appearance(name, entity, status = {}, more = {}) {
  const game = createGame(games[name]);
  const view = { ...game.entities()[0], timer: 200, ...entity };
  const moment = {
    status: { ...game.status, ...status },
    rules: game.options.rules,
    holds: (power) => status.powers?.includes(power),
    timeMs: 0,
    ticksPerSecond: games[name].ticksPerSecond,
    calm: false,
    ...more,
  };
  return lookOf(name)
    .actors[view.kind].parts.map((part) => ({
      picture: part.picture(view, moment),
      opacity: part.opacity?.(view, moment) ?? 1,
    }))
    .filter(({ picture }) => picture);
}

const shapeOf = (...what) =>
  appearance(...what)
    .map(({ picture }) => silhouette(picture))
    .join("+");

describe.each(Object.values(games))("$title", ({ name, prefabs, tiles, events, powers }) => {
  test("every kind, variant and state has art in play, whichever way it heads, and a still picture", () => {
    const gallery = galleryOf(name);
    for (const { kind, variant } of prefabs) {
      const stills = [variant || [], STATES[kind] ?? []].flat().map((detail) => `${kind}:${detail}`);
      expect(Object.keys(gallery)).toEqual(expect.arrayContaining([kind, ...stills]));
      for (const state of STATES[kind] ?? ["idle"]) {
        for (const heading of ["left", "right", "up", "down"]) {
          expect(shapeOf(name, { kind, variant, state, heading }), `${kind} ${state}`).toContain("1");
        }
      }
    }
  });

  test("no kind is left as a labelled shape", () => {
    for (const { kind, tags } of prefabs)
      expect(galleryOf(name)[kind], kind).not.toEqual(labelledShape(kind, { width: 16, height: 16 }, tags));
  });

  test("every tile has a still picture, and fills its cell in every theme however it is joined", () => {
    const look = lookOf(name);
    const cell = createGame(games[name]).tiles.size * look.density;
    expect(Object.keys(galleryOf(name))).toEqual(expect.arrayContaining([...tiles.names]));
    for (const theme of look.themes) {
      for (const tile of tiles.names.filter((each) => !OPEN_AIR.includes(each))) {
        for (let joined = 0; joined < 16; joined++) {
          const { width, height } = theme.tiles[tile].paint(joined, joined);
          expect([width, height], tile).toEqual([cell, cell]);
        }
      }
    }
  });

  test("every power has an icon, and every reaction is to an event that the game has", () => {
    const icons = powers.filter(({ hidden }) => !hidden).map((power) => `power:${power.name}`);
    expect(Object.keys(galleryOf(name))).toEqual(expect.arrayContaining(["life", ...icons]));
    expect(events).toEqual(
      expect.arrayContaining(Object.keys(lookOf(name).reactions).map((key) => key.split(":")[0])),
    );
  });
});

test.each([
  ["peach", 10],
  ["pacmen", 6],
])("%s has at least %i themes, no two alike", (name, least) => {
  const { themes } = lookOf(name);
  expect(themes.length).toBeGreaterThanOrEqual(least);
  expect(distinct(themes.map(({ scenery }) => scenery))).toBe(themes.length);
  expect(distinct(themes.map(({ tiles }) => String((tiles.block ?? tiles.wall).paint(0, 0).pixels)))).toBe(
    themes.length,
  );
});

describe("nothing is told by colour alone", () => {
  test("each set of Peach's powers, and her grace, has its own shape", () => {
    const sets = ["star", "jump", "fire"].reduce(
      (all, power) => all.flatMap((set) => [set, [...set, power]]),
      [[]],
    );
    const statuses = [...sets.map((powers) => ({ powers })), { graceTicks: 5 }];
    expect(distinct(statuses.map((status) => shapeOf("peach", {}, status)))).toBe(9);
  });

  test("so have the pacman's modes and the demons' states", () => {
    const shapes = [
      shapeOf("pacmen", {}),
      shapeOf("pacmen", {}, { dashing: true }),
      shapeOf("pacmen", {}, { powers: ["super"], superGauge: 1 }),
      shapeOf("pacmen", { state: "attack" }, { powers: ["super"], superGauge: 1 }),
      ...STATES.demon.map((state) => shapeOf("pacmen", { kind: "demon", state, variant: state })),
    ];
    expect(distinct(shapes)).toBe(7);
  });

  test.each([
    ["peach", ["mushroom", "flower", "star", "fireball", "piranha-fireball", "shell"]],
    ["pacmen", ["super-gift", "life-gift", "kill-gift", "time-gift", "key", "cookie"]],
    ["stars", ["star:yellow", "star:blue", "star:green", "star:red", "evil-star", "bomb"]],
  ])("and so have the things of %s", (name, things) => {
    const gallery = galleryOf(name);
    expect(distinct(things.map((thing) => silhouette(gallery[thing])))).toBe(things.length);
  });
});

test("a dead demon flickers in its last second only, and dims instead under reduced motion", () => {
  const opacities = (timer, calm) => {
    const at = (timeMs) =>
      appearance("pacmen", { kind: "demon", state: "dead", timer }, {}, { timeMs, calm });
    return [...new Set([0, 100, 200, 300].map(at).map(([{ opacity }]) => opacity))];
  };
  expect(opacities(61, false)).toEqual([1]);
  expect(opacities(60, false)).toHaveLength(2);
  expect(opacities(60, true)).toEqual([0.6]);
});

test("the bomb's fuse is shorter, and its number another, with each second", () => {
  const bombs = [300, 240, 180, 120, 60].map((timer) => appearance("stars", { kind: "bomb", timer }));
  const rope = ramp("csB");
  const lengths = bombs.map(([{ picture }]) => picture.pixels.filter((pixel) => rope.includes(pixel)).length);
  expect(lengths).toEqual([...new Set(lengths)].sort((a, b) => b - a));
  expect(distinct(bombs.map(([, { picture }]) => picture))).toBe(5);
});

test.each([
  ["peach", [[], ["fire"]]],
  ["pacmen", [[], ["super"]]],
  ["stars", [[], ["angel"]]],
  ["orchard", [[]]],
])("in %s the two players differ in shape, with or without a power", (name, sets) => {
  for (const powers of sets)
    for (const state of ["idle", "walk", "down"])
      expect(shapeOf(name, { state, player: 1 }, { powers })).not.toBe(shapeOf(name, { state }, { powers }));
});

test("a piranha's mouth and a bomb's fuse follow the rules in force", () => {
  const piranha = (timer, piranhaDelayTicks) =>
    shapeOf("peach", { kind: "piranha", timer }, {}, { rules: { piranhaDelayTicks } });
  expect([piranha(20, 20), piranha(100, 100)]).toEqual([piranha(40, 40), piranha(40, 40)]);
  expect(piranha(40, 100)).not.toBe(piranha(40, 40));
  const fuse = (fuseSeconds) =>
    appearance("stars", { kind: "bomb", timer: fuseSeconds * 30 }, {}, { rules: { fuseSeconds } })[0].picture;
  expect(fuse(10)).toBe(fuse(4));
});
