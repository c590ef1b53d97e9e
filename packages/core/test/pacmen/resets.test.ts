import { Button, createGame, pacmen } from "@tick-arcade/core";
import { describe, expect, test } from "vitest";
import { all, board, confirm, hold, maze, player, until } from "../support/play.ts";

const { Left, Right, Dash, Fire, Retry } = Button;
const SECONDS = 12;
const FULL = SECONDS * 60;

// To the player's right: a cookie, a key, a super gift, a door to break, and far off a demon. The last
// cookie is on the left. Below, one demon steals a gift.
const arena = board(
  ["* a*%$DD              &", "#######################", "&$                     "],
  SECONDS,
);
const next = board(["* &#", "#  a"], 7);

/** In the second level, with 2 points from the first, and everything that can change changed. */
function midLevel() {
  const game = createGame(pacmen, { levels: [board(["a*"]), arena, next] });
  until(game, "finished-level", Right);
  confirm(game);
  const fresh = look(game);
  until(game, "super", Right);
  until(game, "door", Right);
  hold(game, Dash | Fire, 10);
  expect(game.status).toMatchObject({ score: 16, powers: ["super"], attacking: true, dashing: true });
  expect(look(game).demons).toEqual(["smart", "normal"]);
  return { game, fresh };
}

function look(game) {
  return {
    ...game.status,
    places: game.entities().map(({ x, y }) => [x, y]),
    demons: all(game, "demon").map(({ state }) => state),
    tiles: game.tiles.toJSON().codes,
  };
}

/** The state in the last tick of play, and the state once play goes on. */
function across(end) {
  const { game, fresh } = midLevel();
  end(game);
  const before = look(game);
  if (game.phase !== "playing") confirm(game);
  return { fresh, before, after: look(game) };
}

/** Keeps the dash and an attack going, for those that must end them. */
const busily = (game, buttons, type) => until(game, type, buttons | Dash);
const ENDED = { powers: [], attacking: false, dashing: false, dashGauge: 1 };

describe("after a death", () => {
  const { fresh, before, after } = across((game) => busily(game, Right, "die"));
  test("one life is lost", () => expect([before.phase, after.lives]).toEqual(["life-lost", 2]));
  test("everyone is back at their start", () => expect(after.places).toEqual(fresh.places));
  test("cookies, keys, doors and gifts stay as they are", () => {
    expect([after.tiles, after.cookies]).toEqual([before.tiles, 1]);
    expect(after.tiles).not.toEqual(fresh.tiles);
  });
  test("a smart demon stays smart", () => expect(after.demons).toEqual(["smart", "normal"]));
  test("the countdown goes on from where it was", () =>
    expect(after.ticksLeft).toBe(FULL - (before.tick - fresh.tick)));
  test("the score is kept", () => expect(after.score).toBe(16));
  test("super mode ends and the gauge is full", () => {
    expect([before.powers, before.dashGauge < 1]).toEqual([["super"], true]);
    expect(after).toMatchObject(ENDED);
  });
  test("the game clock goes on", () => expect(after.tick).toBe(before.tick));

  test("a countdown on its last tick still runs out", () => {
    const untimed = maze(["a &#*"]);
    const game = maze(["a &#*"], { seconds: until(untimed, "die").tick / 60 });
    until(game, "die");
    confirm(game);
    hold(game, 0);
    expect(game.phase).toBe("time-up");
  });
});

describe.each([
  [
    "a time-out",
    "time-up",
    (game) => [
      hold(game, Left, 70),
      hold(game, 0, game.status.ticksLeft - 30),
      until(game, "time-up", Dash | Fire),
    ],
  ],
  ["a retry", "playing", (game) => hold(game, Retry | Dash)],
])("after %s", (_, phase, end) => {
  const { fresh, before, after } = across(end);
  test(`the phase was ${phase}, and no life is lost`, () =>
    expect([before.phase, after.lives]).toEqual([phase, 3]));
  test("everyone is back at their start", () => expect(after.places).toEqual(fresh.places));
  test("cookies, keys, doors and gifts are restored", () =>
    expect([after.tiles, after.cookies]).toEqual([fresh.tiles, 2]));
  test("all demons are normal", () => expect(after.demons).toEqual(["normal", "normal"]));
  test("the countdown is full", () => expect(after.ticksLeft).toBe(FULL));
  test("the score is what it was at the level's start", () => expect(after.score).toBe(2));
  test("super mode and the attack end, and the gauge is full", () => expect(after).toMatchObject(ENDED));
  test("the game clock goes on", () => expect(after.tick).toBeGreaterThan(fresh.tick + 100));
});

describe("lives after a retry", () => {
  test("a life lost in the level stays lost", () => {
    const game = maze(["a &#*"]);
    until(game, "die");
    confirm(game);
    hold(game, Retry);
    expect(game.lives).toBe(2);
  });

  test("a life won in the level goes back with its gift", () => {
    const game = createGame(pacmen, { levels: [board(["*a   &"]), board(["$#a$#*"])] });
    until(game, "die");
    confirm(game);
    until(game, "finished-level", Left);
    confirm(game);
    until(game, "life-gift", Right);
    expect(game.lives).toBe(3);
    hold(game, Retry);
    expect(game.lives).toBe(2);
  });

  test("holding Retry restarts only once", () => {
    const game = maze(["a     *"]);
    hold(game, Retry | Right, 26);
    expect(player(game).x).toBeCloseTo(16, 1);
  });
});

describe("in the next level", () => {
  const { before, after } = across((game) => busily(game, Left, "finished-level"));
  const fromFile = look(createGame(pacmen, { levels: [next] }));
  test("lives are kept", () =>
    expect([before.phase, after.level, after.lives]).toEqual(["level-complete", 3, 3]));
  test("positions are from the file", () =>
    expect(after.places).toEqual([
      [48, 0],
      [32, 16],
    ]));
  test("tiles are from the file", () => expect([after.tiles, after.cookies]).toEqual([fromFile.tiles, 1]));
  test("all demons are normal", () => expect(after.demons).toEqual(["normal"]));
  test("the countdown is from the file", () => expect(after.ticksLeft).toBe(7 * 60));
  test("the score is kept", () => expect(after.score).toBe(18));
  test("super mode ends and the gauge is full", () => {
    expect(before.powers).toEqual(["super"]);
    expect(after).toMatchObject(ENDED);
  });
  test("the game clock goes on", () => expect(after.tick).toBe(before.tick));
});
