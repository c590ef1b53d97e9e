import { Button } from "@tick-arcade/core";
import { describe, expect, test } from "vitest";
import { hold, maze, player, types, until } from "../support/play.ts";

const { Left, Right, Up, Down, Dash, Fire } = Button;
const road = (start = "a") => maze([`${start}${" ".repeat(40)}*`]);

function tilesIn(game, buttons, ticks) {
  const { x } = player(game);
  hold(game, buttons, ticks);
  return (player(game).x - x) / 16;
}

describe("moving", () => {
  test("goes 2.4 tiles a second, 2.76 in super mode and 4.8 in a dash", () => {
    const game = road("a    $");
    expect(tilesIn(game, Right, 60)).toBeCloseTo(2.4, 2);
    until(game, "super", Right);
    expect(tilesIn(game, Right, 60)).toBeCloseTo(2.76, 2);
    expect(tilesIn(game, Right | Dash, 60)).toBeCloseTo(4.8, 2);
  });

  test("stops when the key is let go, between cells too", () => {
    const game = road();
    hold(game, Right, 10);
    expect(tilesIn(game, 0, 30)).toBe(0);
    expect(player(game).x).toBeCloseTo(6.4, 1);
  });

  test("goes any way from anywhere in an open room", () => {
    const game = maze(["   *", "    ", "a   "]);
    hold(game, Right, 10);
    const { x } = player(game);
    hold(game, Up, 10);
    expect(player(game)).toMatchObject({ x, y: x, heading: "up" });
  });

  test("stops flush against a wall, and nothing wraps around", () => {
    const game = maze([" a #*"]);
    hold(game, Right, 100);
    expect(player(game).x).toBe(32);
    for (const way of [Left, Up, Down]) hold(game, way, 100);
    expect(player(game)).toMatchObject({ x: 0, y: 0 });
  });

  const junction = ["##*##", "## ##", "a    "];
  test.each([32, 40, 49, 50, 51, 60, 68])(
    "a turn asked for after %i ticks slides into the opening at 50",
    (ticks) => {
      const game = maze(junction);
      hold(game, Right, ticks);
      hold(game, Up, 70);
      expect(game.phase).toBe("won");
    },
  );

  test("does not slide toward an opening that is a cell away", () => {
    const game = maze(junction);
    hold(game, Right, 25);
    expect(tilesIn(game, Up, 30)).toBe(0);
  });

  test.each([0, Dash])("a turn held ahead of its corner is taken there, with no stop (dash: %i)", (dash) => {
    const game = maze(junction);
    hold(game, Right);
    while (game.phase === "playing") {
      const { x, y } = player(game);
      hold(game, Right | Up | dash);
      expect(player(game)).not.toMatchObject({ x, y });
    }
    expect(game.phase).toBe("won");
  });
});

describe("the dash", () => {
  test("lasts 2 s, and the gauge refills in 5.83 s", () => {
    const game = road();
    expect(types(hold(game, Dash, 120))).toEqual(["dash"]);
    expect(game.status).toMatchObject({ dashing: true, dashGauge: 0 });
    expect(tilesIn(game, Right | Dash, 60)).toBeCloseTo(2.4, 2);
    hold(game, 0, 289);
    expect(game.status.dashGauge).toBeLessThan(1);
    hold(game, 0);
    expect(game.status.dashGauge).toBe(1);
  });

  test("ends when let go, refills from there, and starts again only on a full gauge", () => {
    const game = road();
    hold(game, Dash, 60);
    expect(game.status.dashGauge).toBe(0.5);
    hold(game, 0);
    expect(types(hold(game, Dash, 174))).toEqual([]);
    expect(types(hold(game, Dash))).toEqual(["dash"]);
  });
});

describe("doors and keys", () => {
  const doorsOf = ({ tiles }) =>
    [
      [1, 2],
      [3, 2],
      [0, 1],
    ].map(([column, row]) => tiles.nameAt(column, row) === "door");
  const vault = ["*D#D#", "D####", "a%%%%"];

  test("a door blocks the normal player", () => {
    const game = maze(["a D*"]);
    hold(game, Right | Dash, 200);
    expect(player(game).x).toBe(16);
  });

  test("each key opens the first door left in reading order, and with none left only scores", () => {
    const game = maze(vault);
    const seen = [1, 2, 3, 4].map(() => until(game, "key", Right) && doorsOf(game));
    expect(seen).toEqual([
      [false, true, true],
      [false, false, true],
      [false, false, false],
      [false, false, false],
    ]);
    expect(game.score).toBe(28);
  });

  test("with doorOrder random, the seed picks any one door", () => {
    const opened = Array.from({ length: 30 }, (_, seed) => {
      const game = maze(vault, { seed, rules: { doorOrder: "random" } });
      until(game, "key", Right);
      expect(doorsOf(game).filter(Boolean)).toHaveLength(2);
      return doorsOf(game).indexOf(false);
    });
    expect(new Set(opened)).toEqual(new Set([0, 1, 2]));
  });

  test("super mode breaks a door on contact, for no points, and it stays gone", () => {
    const game = maze(["a$D #*"]);
    until(game, "door", Right);
    until(game, "super-ends");
    expect([game.tiles.nameAt(2, 0), game.score]).toEqual(["floor", 5]);
  });
});

describe("super mode and attack", () => {
  test("super mode lasts 11.67 s, and another gift restarts the timer", () => {
    const game = maze(["a$$$$#*"]);
    until(game, "super", Right);
    const { tick } = until(game, "super", Right);
    expect(game.status).toMatchObject({ powers: ["super"], superGauge: 1 });
    expect(until(game, "super-ends").tick - tick).toBe(700);
    expect(game.status.powers).toEqual([]);
  });

  test("there is no attack outside super mode", () => {
    expect(hold(road(), Fire, 5)).toEqual([]);
  });

  test("one press runs one whole attack of 1.67 s, during which he can move", () => {
    const game = road("a$");
    until(game, "super", Right);
    hold(game, Fire);
    expect(tilesIn(game, Right, 60)).toBeCloseTo(2.76, 2);
    expect(hold(game, Fire, 39)).toEqual([]);
    expect(player(game).state).toBe("attack");
    expect(hold(game, Fire, 10)).toEqual([]);
    expect(game.status.attacking).toBe(false);
  });

  test("an attack ends early with super mode", () => {
    const game = road("a$");
    until(game, "super", Right);
    hold(game, 0, 690);
    hold(game, Fire, 9);
    expect(game.status.attacking).toBe(true);
    hold(game, 0);
    expect(game.status).toMatchObject({ attacking: false, powers: [] });
  });
});
