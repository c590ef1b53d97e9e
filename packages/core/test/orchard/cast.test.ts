import { Button } from "@tick-arcade/core";
import { worldOf } from "@tick-arcade/core/engine";
import { describe, expect, test } from "vitest";
import { floor, play } from "./arrange.ts";

const { Left, Right, Jump } = Button;
const dots = (count) => ".".repeat(count);
const find = (game, name) => game.entities().find(({ kind }) => kind === name);

/** Holds each player's buttons, and gives the events as "type", or "type:cause". */
function run(game, ticks, ...buttons) {
  return Array.from({ length: ticks }, () => {
    game.step(buttons.map((each) => ({ buttons: each })));
    return [...game.events].map(({ type, cause }) => (cause ? `${type}:${cause}` : type));
  }).flat();
}

/** The states that a kind goes through while she stands still, until she is hit. */
function statesOf(game, kind, ticks = 240) {
  const states = [find(game, kind).state];
  for (let tick = 0; tick < ticks && game.status.lives === 9; tick++) {
    game.step();
    if (find(game, kind).state !== states.at(-1)) states.push(find(game, kind).state);
  }
  return states;
}

/** Puts her in the air over an entity. */
function dropOn(game, kind) {
  const { x, y, width, height } = find(game, kind);
  const { position, velocity, player } = worldOf(game);
  position.x[player] = (x + width / 2 - 5) * 256;
  position.y[player] = (y + height + 1) * 256;
  velocity.y[player] = -512;
  return run(game, 4);
}

describe("a pest", () => {
  test.each([
    ["frog", ["@..J"], ["idle", "warn", "jump"], "frog"],
    ["boar", ["@.....R"], ["idle", "warn", "charge"], "boar"],
    ["pod", ["@.....P"], ["idle", "warn", "rest"], "pea"],
    ["crow", ["....V", "", "", "@"], ["idle", "warn", "swoop"], "crow"],
    ["squirrel", [".....Q", "======", "", "", "@"], ["idle", "walk", "warn", "rest"], "conker"],
  ])("%s warns before it attacks a player who stands still", (kind, rows, states, cause) => {
    expect(statesOf(play([...rows, floor()]), kind)).toEqual(states);
    expect(run(play([...rows, floor()]), 150)).toContain(`die:${cause}`);
  });

  test.each(["J", "R", "P", "V", "Q"])("%s keeps still while she is far off, and a stomp ends it", (char) => {
    const game = play([`@${dots(20)}${char}`, floor(30)]);
    const { kind } = game.entities().find(({ x, y }) => x > 300 && y === 16);
    expect(statesOf(game, kind, 60)).toEqual(["idle"]);
    expect(dropOn(game, kind)).toEqual(expect.arrayContaining(["stomp", "defeat"]));
  });

  test("a hedgehog hurts from above too", () => {
    expect(dropOn(play(["@.......H", floor()]), "hedgehog")).toContain("die:hedgehog");
  });

  test("a bee is bounced on again and again, and stings from the side", () => {
    const game = play([".@", "", "", ".B", "", floor()]);
    expect(run(game, 400, Jump).filter((type) => type === "stomp").length).toBeGreaterThan(5);
    expect([game.status.lives, find(game, "bee").kind]).toEqual([9, "bee"]);
    expect(run(play(["@..B", floor()]), 40, Right)).toContain("die:bee");
  });

  test.each(["J", "R"])("%s does not follow her into a pit", (char) => {
    expect(run(play([`@.......${char}`, `##....${floor(10)}`]), 600)).not.toContain("lost:pit");
  });

  test("a crow flies back to its perch", () => {
    const game = play([".....V", "", "", "@", floor()], { rules: { crowRestSeconds: 5 } });
    const { x, y } = find(game, "crow");
    run(game, 40);
    run(game, 120, Right);
    expect(find(game, "crow")).toMatchObject({ x, y, state: "rest" });
  });

  test("a wall stops a pea", () => {
    const events = run(play(["@.#...P", floor()]), 100);
    expect(events).toEqual(["warn", "shoot", "burst"]);
  });

  test("no number of pods overfills the level", () => {
    const rules = { podRestSeconds: 0.05, warnSeconds: 0.05, peaSpeed: 1, shotSeconds: 20 };
    const game = play(["@#.........PPPP", floor()], { rules });
    run(game, 300);
    expect(game.entities().filter(({ kind }) => kind === "pea")).toHaveLength(32);
  });
});

describe("a power", () => {
  test("the acorn cap takes one hit, and is back after a lost life", () => {
    const game = play([`@.A..H${dots(24)}^`, floor(32)]);
    const events = run(game, 215, Right).filter((type) => /power|hurt|die/.test(type));
    expect(events).toEqual(["power", "hurt:hedgehog", "die:spikes"]);
    run(game, 40);
    expect([game.status.powers, find(game, "acorn").kind]).toEqual([[], "acorn"]);
  });

  test.each([
    ["W", false],
    [".", true],
  ])("with %s on the way, a gap of 13 cells is a fall: %s", (char, falls) => {
    const game = play([`@.${char}`, `${floor(6)}${dots(13)}${floor(30)}`]);
    const events = [...run(game, 38, Right), ...run(game, 110, Right | Jump)];
    expect(events.includes("die:pit")).toBe(falls);
  });

  test("it waits until both players have it", () => {
    const game = play(["@..W", floor()], { players: 2 });
    run(game, 40, Right, 0);
    expect(game.status.players.map(({ powers }) => powers)).toEqual([["wing"], []]);
    run(game, 40, 0, Right);
    expect([game.statusOf(1).powers, find(game, "sycamore")]).toEqual([["wing"], undefined]);
  });
});

test("the status says which golden pears are taken, asleep or awake, and after a lost life", () => {
  const game = play([".*", "", "", `@...*${dots(50)}^....*`, floor(70)]);
  expect(game.status.rare).toEqual([false, false, false]);
  expect(run(game, 400, Right)).toEqual(["rare", "die:spikes", "respawn"]);
  expect(game.status.rare).toEqual([false, true, false]);
});

describe("the blizzard", () => {
  const rows = [`..Z@A${dots(60)}`, floor(200)];

  test("waits until she is past it, warns, and catches her if she stops, cap or no cap", () => {
    const game = play(rows);
    expect(run(game, 200)).toEqual([]);
    expect(run(game, 200, Right)).toEqual(["power", "roar"]);
    expect(run(game, 120)).toContain("die:blizzard");
  });

  test("gives her time again at a checkpoint", () => {
    const game = play([`Z@${dots(40)}C`, floor(200)]);
    run(game, 270, Right);
    while (!run(game, 1).includes("respawn"));
    expect(run(game, 120)).toEqual([]);
    expect(find(game, "peach").x - find(game, "blizzard").x).toBeLessThan(10 * 16);
  });

  test("sends the one of two whom it catches floating to the other", () => {
    const game = play(rows, { players: 2 });
    run(game, 70, Right, Right);
    expect(run(game, 300, Right, Left)).toEqual(expect.arrayContaining(["down:blizzard", "up:peach"]));
    expect(game.status.lives).toBe(9);
  });
});

describe.each([
  ["tusk", ["#@......T......#"], [1, 2, 3], ["conker"]],
  ["toad", ["#@......K......#"], [2, 3, 4], ["tremor", "conker"]],
  ["owl", ["........U", "", "", "", "#@.............#"], [1, 1, 2], ["icicle", "tremor"]],
])("the boss %s", (kind, rows, warnings, shots) => {
  const den = [...rows, floor()];

  test("has three phases, warns of each attack, and its end wins the level", () => {
    const game = play(den);
    const world = worldOf(game);
    const seen = new Set();
    const rounds = [3, 2, 1].map((left) => {
      let warned = 0;
      while (find(game, kind).state !== "dazed") {
        world.write(game.definition.powers[0], 10);
        warned += run(game, 1).filter((type) => type === "warn").length;
        for (const { kind: other } of game.entities()) seen.add(other);
      }
      expect(game.status.boss).toEqual({ hits: 3, left });
      expect(dropOn(game, kind)).toContain(left > 1 ? "hit" : "won");
      return warned;
    });
    expect(rounds).toEqual(warnings);
    expect([...seen].slice(3)).toEqual(shots);
  });

  test("hurts whoever lands on it before it is dazed", () => {
    expect(dropOn(play(den), kind)).toContain(`die:${kind}`);
  });
});
