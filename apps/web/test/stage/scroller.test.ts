import { Button } from "@tick-arcade/core";
import { describe, expect, test } from "vitest";
import { scrollerFit } from "../../src/stage/fit.ts";
import { presentationOf } from "../play/shipped.ts";
import { rig } from "./rig.ts";

const orchard = presentationOf({ name: "orchard" });
const { Left, Right, Jump } = Button;
const CELL = 16;
const WINDOWS = {
  desktop: [1280, 720],
  upright: [1125, 1300],
  sideways: [1700, 1000],
  wide: [3400, 900],
  tall: [500, 1600],
};
const frameIn = ([width, height]) =>
  scrollerFit({ width: 1e5, height: 1e4 }, { width, height }, CELL, orchard.look.camera);

/** A level from its rows, top first, with the goal out of the way. */
function levelOf(rows, columns = 200) {
  const filled = rows.map((row) => row.padEnd(columns, row.endsWith("#") ? "#" : "."));
  return ["F".padStart(columns, "."), ...filled].join("\n");
}
const air = (rows) => Array(rows).fill("");
const at = (column, text) => ".".repeat(column) + text;
const FLAT = levelOf([...air(20), at(100, "@"), "#", ...Array(10).fill("#")]);

/** `play` draws three frames to every two ticks, and gives what each saw, in cells. */
async function watched(level, window = WINDOWS.desktop, options = {}) {
  const frame = frameIn(window);
  const { game, drawer, draw, ...rest } = await rig(orchard, { level, frame, guides: true, ...options });
  let thirds = 0;
  function play(seconds, ...buttons) {
    const inputs = Array.from({ length: game.options.players }, (_, seat) => ({
      buttons: buttons[seat] ?? 0,
    }));
    return Array.from({ length: seconds * 90 }, () => {
      for (thirds += 2; thirds >= 3; thirds -= 3) {
        game.step(inputs);
        drawer.react(game.events);
      }
      const saved = game.snapshot();
      game.step(inputs);
      const next = game.entities();
      game.restore(saved);
      const drawn = draw({ alpha: thirds / 3, next, dtMs: 1000 / 90 });
      const [[left, top], [right, bottom]] = [0, 1].map((end) =>
        Object.values(drawer.toView(end, end)).map((px) => px / CELL),
      );
      const players = game
        .entities()
        .filter(({ player }) => player >= 0)
        .map((each) => ({ ...each, x: each.x / CELL, y: each.y / CELL }));
      const sprite = drawn.findLast(({ bitmap }) => bitmap.width === 22 && bitmap.height === 20);
      return {
        left,
        top,
        right,
        bottom,
        players,
        her: players[0],
        drawn,
        across: sprite && sprite.x + sprite.width / 2,
      };
    });
  }
  return { game, drawer, play, frame, ...rest };
}

const distinct = (views, side) => new Set(views.map((view) => view[side])).size;

describe.each(Object.entries(WINDOWS))("in a %s window", (_, window) => {
  test("it opens close on her, and she sees ten cells ahead at top speed, either way", async () => {
    const { play, frame } = await watched(FLAT, window);
    const running = play(3, Right);
    expect(running[0].right - running[0].left).toBeCloseTo(frame.width / CELL);
    expect(frame.width / CELL).toBeLessThanOrEqual(32);
    expect(Math.min(...running.map(({ right, her }) => right - her.x - her.width / CELL))).toBeGreaterThan(
      10,
    );
    const back = play(3, Left).slice(0.5 * 90);
    expect(Math.min(...back.map(({ left, her }) => her.x - left))).toBeGreaterThan(10);
  });

  test("she sees ten cells from her middle all through a turn", async () => {
    const { play } = await watched(FLAT, window);
    play(2, Right);
    const sights = play(1, Left).map(({ left, her }) => her.x + her.width / CELL / 2 - left);
    expect(Math.min(...sights)).toBeGreaterThan(9.9);
  });

  test.each([0, 1])("on the screen of player %d, she stays in sight when the two part", async (own) => {
    const { play, drawer } = await watched(FLAT, window, { players: 2 });
    drawer.ownPlayer = own;
    const views = play(3, Right, Left);
    const isSeen = ({ left, right, players }, seat) => players[seat].x > left && players[seat].x + 1 < right;
    expect(views.every((view) => isSeen(view, own))).toBe(true);
    expect(views.some((view) => !isSeen(view, 1 - own))).toBe(true);
  });

  test("she sees the ground a quarter of a second before a long fall ends on it", async () => {
    const { play } = await watched(
      levelOf([...air(9), at(100, "@"), at(99, "##."), ...air(40), "#", ...Array(12).fill("#")]),
      window,
    );
    const views = [...play(0.4, Right), ...play(4)];
    const landed = views.findIndex(({ her }) => her.y === 13);
    expect(landed).toBeGreaterThan(90);
    expect(views[landed - 23].bottom).toBeLessThan(13);
    expect(views.every(({ top, bottom, her }) => her.y > bottom && her.y + 1 < top)).toBe(true);
  });

  test("two players stay in sight as they part, and the one in front sees ahead", async () => {
    const { play } = await watched(FLAT, window, { players: 2 });
    const views = [...play(1.4, Right, 0), ...play(2, Right, Right)];
    expect(
      views.every(({ left, right, players }) => players.every(({ x }) => x > left && x + 1 < right)),
    ).toBe(true);
    expect(views.at(-1).right - views.at(-1).her.x).toBeGreaterThan(10);
  });
});

test("it keeps still through small turns, hops and a full jump", async () => {
  const { play } = await watched(FLAT);
  play(1, Right);
  play(0.5);
  const fidgets = [[0.1, Left], [0.3], [0.1, Jump], [0.8], [0.1, Right], [0.3], [1, Jump], [0.5]];
  const views = fidgets.flatMap(([seconds, buttons]) => play(seconds, buttons));
  expect(new Set(views.map(({ her }) => `${her.x} ${her.y}`)).size).toBeGreaterThan(40);
  expect([distinct(views, "left"), distinct(views, "top")]).toEqual([1, 1]);
});

test("it follows her height once she has landed higher up, and not before", async () => {
  const { play } = await watched(
    levelOf([...air(20), at(98, "====="), ...air(1), at(100, "@"), ...Array(12).fill("#")]),
  );
  const [{ top }] = play(0.2);
  const views = play(3, Jump);
  const landed = views.findIndex(({ her }) => her.y === 15 && her.state === "idle");
  expect(views[landed - 1].top).toBe(top);
  expect(views.at(-1).top - top).toBeCloseTo(3, 1);
});

test("a spring never throws her out of sight, even above the level's top", async () => {
  const { play } = await watched(levelOf([...air(1), at(100, "@.S"), ...Array(20).fill("#")]));
  const views = [...play(0.25, Right), ...play(2)];
  expect(Math.max(...views.map(({ her }) => her.y))).toBeGreaterThan(26);
  expect(views.every(({ top, her }) => her.y + 1 < top)).toBe(true);
});

test.each(Object.entries(WINDOWS))("in a %s window nothing jitters against the pixels", async (_, window) => {
  const { play, frame } = await watched(FLAT, window);
  const views = play(5, Right);
  const lefts = views.map(({ left }) => left * CELL * frame.zoom);
  expect(
    lefts.filter((left, index) => Math.abs(left - Math.round(left)) > 1e-6 || left < lefts[index - 1]),
  ).toEqual([]);
  expect(distinct(views.slice(3 * 90), "across")).toBe(1);
});

test("after a lost life it cuts to where she starts again", async () => {
  const { play } = await watched(levelOf([...air(20), at(100, "@....^"), "#", "#"]));
  const [start] = play(0.1);
  const views = [...play(0.7, Right), ...play(2)];
  expect(views.some(({ her }) => her.state === "dead")).toBe(true);
  expect(views.at(-1)).toMatchObject({ left: start.left, top: start.top });
});

test("a level of 2,048 by 256 cells costs no more pictures, in a frame or in all, than one of 200 by 32", async () => {
  async function costOf(columns, rows) {
    const { play } = await watched(levelOf([...air(rows - 4), at(4, "@"), "#", "#"], columns));
    const frames = play(8, Right).map(({ drawn }) => drawn.map(({ bitmap }) => bitmap));
    const pixels = [...new Set(frames.flat())].reduce((sum, { pixels }) => sum + pixels.length, 0);
    return { most: Math.max(...frames.map(({ length }) => length)), pixels };
  }
  expect(await costOf(2048, 256)).toEqual(await costOf(200, 32));
});
