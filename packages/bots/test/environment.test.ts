import { Button, createGame, createRandom, games, pacmen, stars } from "@tick-arcade/core";
import { describe, expect, test } from "vitest";
import { createEnvironment } from "../src/index.ts";

function ones(observation) {
  const cells = [];
  for (let cell = 0; cell < observation.length; cell++) if (observation[cell] !== 0) cells.push(cell);
  return cells;
}

const copy = (result) => ({ ...result, observation: ones(result.observation), info: { ...result.info } });

/** The marked cells, worked out afresh from the game. */
function expectedOnes({ game, observationSpace: { shape, channels, cellSize } }) {
  const [, rows, columns] = shape;
  const cells = new Set();
  const clamp = (pixels, limit) => Math.max(0, Math.min(Math.floor(pixels / cellSize), limit - 1));
  const mark = (name, row, column) => cells.add((channels.indexOf(name) * rows + row) * columns + column);
  const tileOf = (cell) => Math.floor((cell * cellSize) / game.tiles.size);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const code = game.tiles.codeAt(tileOf(column), tileOf(row));
      if (code > 0) mark(game.tiles.names[code], row, column);
    }
  }
  for (const { kind, x, y, width, height } of game.entities()) {
    mark(kind, clamp(y + height / 2, rows), clamp(x + width / 2, columns));
  }
  return [...cells].sort((a, b) => a - b);
}

/** Takes seeded random steps until the episode ends, and gives what `note` makes of each. */
function rollOut(environment, steps, note = copy) {
  const draw = createRandom(steps);
  const notes = [];
  while (notes.length < steps) {
    const result = environment.step(draw(environment.actionSpace.n));
    notes.push(note(result));
    if (result.terminated || result.truncated) break;
  }
  return notes;
}

describe.each(Object.values(games))("the environment of $name", (definition) => {
  const started = (options, seed = 5) => {
    const environment = createEnvironment(definition, options);
    environment.reset(seed);
    return environment;
  };

  test.each([1, 2])(
    "with reuseResult, shows the game in one buffer of the declared shape, at %i cells a tile",
    (cellsPerTile) => {
      const whole = { window: false, levels: definition.campaign().slice(0, 1) };
      const environment = createEnvironment(definition, {
        ...whole,
        frameSkip: 8,
        cellsPerTile,
        reuseResult: true,
      });
      const { shape, channels } = environment.observationSpace;
      const { observation } = environment.reset(3);
      expect(observation.length).toBe(shape[0] * shape[1] * shape[2]);
      expect(channels).toHaveLength(shape[0]);
      rollOut(environment, 100, (result) => {
        expect(result.observation).toBe(observation);
        expect(ones(observation).join()).toBe(expectedOnes(environment).join());
      });
      expect(new Set(observation)).toEqual(new Set([0, 1]));
    },
  );

  test("leaves the results of 50 steps as they were, and takes no notice of what is written to them", () => {
    const kept = rollOut(started({ frameSkip: 4 }), 50, (result) => result);
    const scribble = (result) => {
      const seen = copy(result);
      result.observation.fill(1);
      Object.assign(result, { terminated: true });
      return seen;
    };
    const environment = started({ frameSkip: 4 });
    const draw = createRandom(50);
    const seen = kept.map(() => scribble(environment.step(draw(environment.actionSpace.n))));
    expect(kept.map(copy)).toEqual(seen);
    expect(new Set(seen.map(({ observation }) => observation.join())).size).toBeGreaterThan(1);
  });

  test("plays the same episode from the same seed", () => {
    const options = { frameSkip: 4, stickyActions: 0.25 };
    const environment = started(options);
    const first = rollOut(environment, 80);
    environment.reset(5);
    expect(rollOut(environment, 80)).toEqual(first);
    expect(rollOut(started(options, 6), 80).map(({ observation }) => observation)).not.toEqual(
      first.map(({ observation }) => observation),
    );
  });

  const nextSeeds = (environment, count) =>
    Array.from({ length: count }, () => environment.reset().info.seed);

  test("goes on with a stream of its own, whatever the seeds of others", () => {
    const seeds = [42, 43, 44, 45].flatMap((seed) => [seed, ...nextSeeds(started({}, seed), 24)]);
    expect(new Set(seeds).size).toBe(100);
  });

  test("goes on with the same stream after the same seed, or a restore", () => {
    const environment = started({}, 42);
    const saved = environment.snapshot();
    const stream = nextSeeds(environment, 3);
    environment.restore(saved);
    expect(nextSeeds(environment, 3)).toEqual(stream);
    environment.reset(42);
    expect(nextSeeds(environment, 3)).toEqual(stream);
  });

  test("counts its seeds from 1 until it is given one", () => {
    expect(nextSeeds(createEnvironment(definition), 3)).toEqual([1, 2, 3]);
  });

  test("plays a step as frameSkip ticks of the bare game", () => {
    const environment = started({ frameSkip: 3 });
    const game = createGame(definition, { seed: 5 });
    for (const buttons of [Button.Right, Button.Right | Button.Jump, 0, Button.Left | Button.Up]) {
      environment.step(environment.actionSpace.actionOf({ buttons }));
      for (let tick = 0; tick < 3; tick++) game.step({ buttons });
      expect(environment.game.hash()).toBe(game.hash());
    }
  });

  test("gives rewards that add up to the score, and never stops at a prompt", () => {
    const environment = started({ frameSkip: 6, maxTicks: 20_000 });
    const steps = rollOut(environment, 20_000, ({ reward, info }) => ({ reward, phase: info.phase }));
    expect(steps.reduce((sum, { reward }) => sum + reward, 0)).toBe(environment.game.score);
    expect(new Set(steps.slice(0, -1).map(({ phase }) => phase))).toEqual(new Set(["playing"]));
  });

  test("truncates at exactly maxTicks, and then asks for a reset", () => {
    const environment = started({ frameSkip: 4, maxTicks: 10 });
    const steps = rollOut(environment, 9);
    expect(steps.map(({ truncated }) => truncated)).toEqual([false, false, true]);
    expect(steps[2]).toMatchObject({ terminated: false, info: { tick: 10 } });
    expect(() => environment.step(0)).toThrow("call reset");
  });

  test("goes on from a snapshot as it did the first time, in another environment too", () => {
    const options = { frameSkip: 2, stickyActions: 0.8 };
    const environment = started(options);
    const reused = environment.snapshot();
    const last = rollOut(environment, 70).at(-1);
    const saved = environment.snapshot(reused);
    const future = rollOut(environment, 60);
    for (const target of [environment, createEnvironment(definition, options)]) {
      expect(copy(target.restore(saved))).toEqual(last);
      expect(rollOut(target, 60)).toEqual(future);
      expect(target.game.hash()).toBe(environment.game.hash());
    }
  });

  test("numbers each set of buttons once, with 0 for none", () => {
    const { buttons, actionOf } = createEnvironment(definition).actionSpace;
    expect(buttons.map((set) => actionOf({ buttons: set }))).toEqual([...buttons.keys()]);
    expect(buttons.reduce((all, set) => all | set)).toBe(definition.buttons);
    expect(actionOf({ buttons: Button.Left | Button.Right })).toBe(0);
  });

  test("refuses a step before reset, an unknown action and an unusable option", () => {
    const environment = createEnvironment(definition);
    expect(() => environment.step(0)).toThrow("call reset before step");
    environment.reset();
    for (const action of [-1, 0.5, 1n, environment.actionSpace.n, undefined]) {
      expect(() => environment.step(action)).toThrow("an action must be");
    }
    for (const bad of [{ frameSkip: 0 }, { stickyActions: 1 }, { maxTicks: -1 }, { cellsPerTile: 99 }]) {
      expect(() => createEnvironment(definition, bad)).toThrow(`${Object.keys(bad)[0]} must be`);
    }
    expect(() => createEnvironment(definition, { frameskip: 4 })).toThrow('unknown option "frameskip"');
  });
});

test("a new action is ignored about as often as stickyActions says", () => {
  const environment = createEnvironment(stars, { stickyActions: 0.25 });
  environment.reset(1);
  let ignored = 0;
  for (let step = 0; step < 1000; step++) {
    const [{ facing }] = environment.game.entities();
    environment.step(environment.actionSpace.actionOf({ buttons: facing > 0 ? Button.Left : Button.Right }));
    if (environment.game.entities()[0].facing === facing) ignored++;
    if (environment.game.lives === 1) environment.reset();
  }
  expect(ignored).toBeGreaterThan(200);
  expect(ignored).toBeLessThan(300);
});

test("a click on the cell that shows the bomb defuses it", () => {
  const environment = createEnvironment(stars, { reuseResult: true });
  const { shape, channels } = environment.observationSpace;
  const area = shape[1] * shape[2];
  const start = channels.indexOf("bomb") * area;
  const bombs = environment.reset(2).observation.subarray(start, start + area);
  while (!bombs.includes(1)) environment.step(0);
  environment.step(environment.actionSpace.buttons.length * (1 + bombs.indexOf(1)));
  expect(environment.game.events.map(({ type }) => type)).toContain("bomb-defused");
  expect(bombs).not.toContain(1);
});

test("mazes of different sizes share one shape, and winning terminates", () => {
  const levels = ["3 6\n######\n#a  *#\n######", "4 4\n####\n#a*#\n####\n####"].map((text) =>
    pacmen.parseLevel(text),
  );
  const environment = createEnvironment(pacmen, { levels, frameSkip: 5 });
  expect(environment.observationSpace.shape.slice(1)).toEqual([4, 6]);
  let result = environment.reset();
  while (!result.terminated) {
    result = environment.step(environment.actionSpace.actionOf({ buttons: Button.Right }));
    expect(ones(result.observation)).toEqual(expectedOnes(environment));
  }
  expect(result).toMatchObject({ reward: 2, truncated: false, info: { phase: "won", level: 2 } });
});
