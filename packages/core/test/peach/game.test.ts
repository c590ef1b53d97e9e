import { Button, createGame, peach } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { all, confirm, hold, peachLevel, player, types, until } from "../support/play.ts";

const { Left, Right, Jump, Fire } = Button;
const rules = { enemyFacing: "left" };
const play = (...levels) => createGame(peach, { levels: levels.map((rows) => peachLevel(...rows)), rules });

test("starts on level 1 with three lives, no points and no powers", () => {
  expect(createGame(peach).status).toMatchObject({
    phase: "playing",
    tick: 0,
    level: 1,
    lives: 3,
    score: 0,
    powers: [],
  });
});

test("a death costs a life, waits for Confirm, and brings the level back with the score kept", () => {
  const game = play(["^@       G          F"]);
  hold(game, Left);
  until(game, "powerup");
  expect(until(game, "hurt").cause).toBe("goomba");
  expect(game.status).toMatchObject({ lives: 3, powers: [], graceTicks: 10 });
  expect(until(game, "die").cause).toBe("goomba");
  const waiting = game.hash();
  game.step({ buttons: Right });
  expect([game.phase, game.lives, game.hash()]).toEqual(["life-lost", 2, waiting]);

  const { tick } = game;
  confirm(game);
  expect(game.status).toMatchObject({ phase: "playing", tick, score: 75, powers: [], graceTicks: 0 });
  expect(game.tiles.nameAt(1, 1)).toBe("mushroom-block");
  expect(all(game, "goomba")).toMatchObject([{ x: 80, facing: -1 }]);
});

test("the third death ends the game for good", () => {
  const game = play(["@ G F"]);
  for (const phase of ["life-lost", "life-lost", "game-over"]) {
    until(game, "die");
    expect(game.phase).toBe(phase);
    confirm(game);
  }
  expect(game.status).toMatchObject({ phase: "game-over", lives: 0 });
  expect(game.events).toEqual([]);
});

test("a flag leads to the next level without her powers, and Mario wins the game", () => {
  const game = play(["%@    F"], ["@  M"]);
  hold(game, Left);
  until(game, "powerup");
  until(game, "finished-level", Right);
  expect(game.status).toMatchObject({ phase: "level-complete", level: 1, score: 1050 });
  confirm(game);
  expect(game.status).toMatchObject({ phase: "playing", level: 2, powers: [] });
  expect(types(hold(game, Right, 20))).toEqual(["goal", "won"]);
  expect(game.status).toMatchObject({ phase: "won", score: 2050 });
});

test("one level played alone is won at its flag", () => {
  const game = play(["@ F"]);
  hold(game, Right, 10);
  expect(game.phase).toBe("won");
});

test("she runs and jumps together, and left with right cancels", () => {
  const game = play(["@                    F"]);
  hold(game, Right | Jump, 9);
  expect(player(game)).toMatchObject({ x: 44, y: 40, state: "jump" });
  hold(game, Left | Right, 8);
  expect(player(game)).toMatchObject({ x: 44, y: 8, facing: 1, state: "idle" });
});

test("star power lasts 10 s unless the rule says otherwise", () => {
  const game = play(["*@       F"]);
  hold(game, Left);
  until(game, "powerup");
  expect(game.status).toMatchObject({ powers: ["star"], starTicks: 200, starGauge: 1 });
  hold(game, 0, 199);
  expect(game.hasPower("star")).toBe(true);
  hold(game, 0);
  expect(game.status.powers).toEqual([]);
});

test("a plain block sounds a bonk and a pipe does not", () => {
  expect(types(hold(play(["#@ F"]), Left))).toEqual(["bonk"]);
  expect(types(hold(play(["I@ F"]), Left))).toEqual([]);
});

test("each enemy faces either way by the seed, about equally often", () => {
  const levels = [peachLevel("G".repeat(30), "#".repeat(30), "@ F")];
  const facings = (seed) => all(createGame(peach, { seed, levels }), "goomba").map(({ facing }) => facing);
  const lefts = Array.from({ length: 100 }, (_, seed) => facings(seed))
    .flat()
    .filter((facing) => facing < 0);
  expect(lefts.length).toBeGreaterThan(1400);
  expect(lefts.length).toBeLessThan(1600);
  expect(facings(7)).toEqual(facings(7));
  expect(facings(7)).not.toEqual(facings(8));
});

test("a level packed with piranhas has room for every shot", () => {
  const row = "P".repeat(30);
  const game = play([
    ...Array(24).fill(row),
    "F",
    "#".repeat(30),
    "PPPPPPP#   #PPPPPPPPPPPPPPPPPP",
    "PPPPPPP#%@ #PPPPPPPPPPPPPPPPPP",
  ]);
  const fired = hold(game, Left | Fire, 300).filter(({ type }) => type === "piranha-fire");
  expect([game.phase, all(game, "piranha").length]).toEqual(["playing", 770]);
  expect(fired.length).toBeGreaterThan(150);
});
