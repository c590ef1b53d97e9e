import {
  Button,
  checkpointLevels,
  createGame,
  createInputLatch,
  orchard,
  surveyLevel,
} from "@tick-arcade/core";
import { TileFlag } from "@tick-arcade/core/engine";
import { describe, expect, test } from "vitest";
import { all, hold, player, types, until } from "../support/play.ts";
import { floor, play } from "./arrange.ts";

const { Left, Right, Down, Jump } = Button;
const dots = (count) => ".".repeat(count);

/** The most that her feet rise above `from`, in cells, while she holds some buttons. */
function peak(game, buttons, from = 16) {
  return Math.max(...Array.from({ length: 40 }, () => hold(game, buttons) && player(game).y - from)) / 16;
}

describe("moving", () => {
  test("she fits through a gap of one cell, in height and in width", () => {
    const game = play(["..#########", "@.........#", "#########.#", floor()]);
    hold(game, Right, 120);
    expect(player(game)).toMatchObject({ x: 150, y: 16 });
  });

  test("she speeds up and slows down over a tenth to a third of a second, to 8 to 11 cells a second", () => {
    const game = play(["@", floor(60)]);
    const speeds = (buttons) => Array.from({ length: 30 }, () => hold(game, buttons) && player(game).vx);
    const up = speeds(Right);
    expect((up.at(-1) * 60) / 16).toBeCloseTo(9.5, 1);
    expect([up.indexOf(up.at(-1)) + 1, speeds(0).indexOf(0) + 1]).toEqual([9, 7]);
  });

  test.each([
    [60, 4, true],
    [60, 5, false],
    [1, 1, true],
    [5, 3, false],
  ])("with Jump held for %i ticks, she gets onto ground %i cells up: %s", (ticks, cells, climbs) => {
    const wall = `.${floor(15)}`;
    const game = play([...Array(cells - 1).fill(wall), wall.replace(".", "@"), floor()]);
    hold(game, Jump | Right, ticks);
    hold(game, Right, 60);
    expect(player(game).y).toBe(16 * (climbs ? cells + 1 : 1));
  });

  test.each([
    [6, true],
    [10, false],
  ])("at top speed she crosses a gap of %i cells: %s", (gap, crosses) => {
    const tries = Array.from({ length: 30 }, (_, late) => {
      const game = play(["@", floor(8) + dots(gap) + floor(20)]);
      hold(game, Right, 35 + late);
      return !types(hold(game, Right | Jump, 100)).includes("die");
    });
    expect(tries.includes(true)).toBe(crosses);
  });

  test.each([
    [6, true],
    [7, false],
  ])("a jump %i ticks after an edge works: %s", (ticks, works) => {
    const game = play(["@", "###", "", "", "", floor()]);
    while (player(game).state !== "fall") hold(game, Right);
    hold(game, Right, ticks - 1);
    expect(types(hold(game, Jump)).includes("jump")).toBe(works);
  });

  test.each([
    [6, true],
    [7, false],
  ])("a tap %i ticks before landing is a jump on landing: %s", (ticks, works) => {
    const rows = ["@", "", "", "", floor()];
    const game = play(rows);
    hold(game, 0, until(play(rows), "land").tick - ticks - 1);
    hold(game, Jump);
    expect(types(hold(game, 0, ticks + 1))).toEqual(works ? ["land", "jump"] : ["land"]);
  });

  test("a head that clips a corner by a quarter of a cell slides past it, and one further under does not", () => {
    const jumpAfter = (nudges) => {
      const game = play([".#", "", "@", floor()], {
        rules: { runSpeed: 3.75, speedUpSeconds: 0, slowDownSeconds: 0 },
      });
      hold(game, Right, nudges);
      return peak(game, Jump);
    };
    expect(jumpAfter(3 + 4)).toBeGreaterThan(4);
    expect(jumpAfter(3 + 5)).toBeLessThan(2);
  });

  test("she jumps up through a ledge, and drops through it with Down", () => {
    const game = play(["==", "", "@", floor()]);
    hold(game, Jump, 60);
    expect(player(game)).toMatchObject({ y: 64, state: "idle" });
    hold(game, Down, 60);
    expect(player(game).y).toBe(16);
  });

  test("the sides are walls even in the open sky, which a spring reaches", () => {
    const game = play(["S@", floor()], { rules: { springHeight: 30 } });
    until(game, "spring", Left);
    hold(game, Left, 50);
    expect(player(game).x).toBe(0);
    expect(player(game).y).toBeGreaterThan(game.view.height);
  });

  test("the input latch passes on two quick taps as two", () => {
    const latch = createInputLatch(orchard);
    latch.press(Jump);
    latch.release(Jump);
    expect([latch.take().buttons, latch.take().buttons]).toEqual([Jump, 0]);
  });
});

describe("platforms", () => {
  test("a lift carries her to the end of its track and back", () => {
    const game = play([".@", ".L:::::"]);
    const places = Array.from({ length: 232 }, () => hold(game, 0) && player(game).x);
    expect([Math.max(...places) - 19, places.at(-1)]).toEqual([5 * 16, 19]);
  });

  test("a lift that crushes her costs a life", () => {
    const game = play(["###", "@:", ".L"]);
    expect(until(game, "die").cause).toBe("lift");
    expect(game.lives).toBe(8);
  });

  test("crumbling ground drops her, and grows back", () => {
    const game = play(["@", "%", "", floor()]);
    expect(types(hold(game, 0, 200))).toEqual(["crack", "crumble", "land", "regrow"]);
    expect(game.tiles.nameAt(0, 2)).toBe("crumbly");
  });
});

describe("enemies and lives", () => {
  test("landing on a walker ends it and bounces her, higher with Jump held", () => {
    const bounce = (buttons) => {
      const game = play([".@", "", "#G#", floor()]);
      expect(until(game, "defeat")).toMatchObject({ kind: "beetle", points: 100 });
      return peak(game, buttons);
    };
    expect(bounce(0)).toBeGreaterThan(1.5);
    expect(bounce(Jump)).toBeGreaterThan(bounce(0) + 2);
  });

  test.each([
    ["beetle", "@...G", floor()],
    ["spikes", "@...^", floor()],
    ["pit", "@", "##"],
  ])("a %s costs a life, and play goes on within a second with no prompt", (cause, ...rows) => {
    const game = play(rows);
    const death = until(game, "die", Right);
    expect([death.cause, game.lives, player(game).state]).toEqual([cause, 8, "dead"]);
    expect(until(game, "respawn").tick - death.tick).toBeLessThan(60);
    expect(player(game)).toMatchObject({ x: 3, y: 16, state: "idle" });
  });

  test("the last life ends the game", () => {
    const game = play(["@^", floor()], { rules: { lives: 1 } });
    until(game, "game-over", Right);
    expect(game.phase).toBe("game-over");
  });

  test("from a checkpoint the enemies and the ground are back, and the fruit stays taken", () => {
    const game = play([".@", "", "#G#", "###", "", "", "", "#oooooCo......^^", "########%#######"]);
    until(game, "defeat");
    hold(game, Right, 22);
    hold(game, Left, 90);
    until(game, "checkpoint", Right);
    until(game, "respawn", Right);
    expect(player(game).x >> 4).toBe(6);
    expect(all(game, "beetle")).toHaveLength(1);
    expect(all(game, "checkpoint")[0].state).toBe("reached");
    expect([7, 8].map((column) => game.tiles.nameAt(column, 8 - column))).toEqual(["air", "crumbly"]);
  });

  test("enough fruit wins back a lost life", () => {
    const game = play(["^@ooo", floor()], { rules: { fruitPerLife: 3 } });
    until(game, "respawn", Left);
    until(game, "extra-life", Right);
    expect(game.status).toMatchObject({ lives: 9, fruit: 3, score: 30 });
  });

  test("an enemy wakes at a fixed distance, and sleeps again when she is far away", () => {
    const game = play([`@${dots(50)}#G#`, floor(60)]);
    while (all(game, "beetle").length === 0) hold(game, Right);
    expect(Math.floor(player(game).x / 16)).toBe(52 - 32);
    hold(game, Left, 60);
    expect(all(game, "beetle")).toEqual([]);
  });
});

describe("two players", () => {
  const second = (game) => game.entities()[1];
  function step(game, first, other, ticks) {
    return Array.from({ length: ticks }).flatMap(() => {
      game.step([{ buttons: first }, { buttons: other }]);
      return game.events
        .filter(({ type }) => /down|up|die/.test(type))
        .map(({ type, cause }) => `${type} ${cause}`);
    });
  }

  test("one who falls into a pit floats back, and gets up beside the other", () => {
    const game = play(["@", "###"], { players: 2 });
    expect(step(game, 0, Right, 45).concat(step(game, 0, 0, 60))).toEqual(["down pit", "up peach"]);
    expect([second(game).x, second(game).y, game.lives]).toEqual([3, 16, 9]);
  });

  test("one who is left out of sight for 3 s floats back", () => {
    const game = play(["@", floor(120)], { players: 2 });
    while (second(game).x - player(game).x <= 26 * 16) step(game, 0, Right, 1);
    expect(game.status.leader).toBe(1);
    expect(step(game, 0, 0, 178)).toEqual([]);
    expect(step(game, 0, 0, 120)).toEqual(["down left-behind", "up peach"]);
    expect(player(game).x).toBe(second(game).x);
  });

  test("when both are down one life is lost, and both go on", () => {
    const game = play(["@", "###"], { players: 2 });
    expect(step(game, Right, Right, 50).concat(step(game, 0, 0, 60))).toEqual(["down pit", "die pit"]);
    expect(game.status).toMatchObject({ lives: 8, players: [{ down: false }, { down: false }] });
  });
});

describe("to a program that knows nothing of the game", () => {
  const game = play([`@=^%..C${dots(90)}`, floor(97)]);
  const [level] = game.options.levels;

  test("a survey shows the goal while it sleeps, and what each tile is", () => {
    const { things, flags, columns, hasGravity, fixedWalls } = surveyLevel(orchard, level);
    expect(all(game, "goal")).toEqual([]);
    expect(things.map(({ tags, x }) => `${tags} ${x}`)).toEqual(["player 3", "goal 1536", "checkpoint 96"]);
    const { OneWay, Hurts, Solid, Changes } = TileFlag;
    expect([...flags.slice(columns, columns + 4)]).toEqual([0, OneWay, Hurts, Solid | Changes]);
    expect([hasGravity, fixedWalls]).toEqual([true, true]);
  });

  test("a game can start from each checkpoint", () => {
    const starts = checkpointLevels(orchard, level).map(
      (from) => player(createGame(orchard, { levels: [from] })).x,
    );
    expect(starts).toEqual([99]);
  });
});
