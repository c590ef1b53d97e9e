import { Button, createRandom, games, orchard, pacmen, peach, stars, verifyReplay } from "@tick-arcade/core";
import { describe, expect, test } from "vitest";
import { createEnvironment, generateLevel } from "../dist/index.js";

const corridor = pacmen.parseLevel("3 7\n#######\n#a****#\n#######");
const meadow = (columns) =>
  orchard.parseLevel(
    [...Array(6).fill(".".repeat(columns)), `.@${".".repeat(columns - 4)}F.`, "#".repeat(columns)].join("\n"),
  );

function playAtRandom(env, steps, visit = () => {}) {
  const draw = createRandom(steps);
  for (let step = 0; step < steps; step++) {
    const result = env.step(draw(env.actionSpace.n));
    visit(result);
    if (result.terminated || result.truncated) return;
  }
}

function playOut(env, choose) {
  const results = [env.reset(1)];
  while (!results.at(-1).terminated && !results.at(-1).truncated) results.push(env.step(choose()));
  return results;
}

/** One channel as text, in the observation's order of rows. */
function drawn({ observationSpace: { shape, channels } }, observation, name) {
  const [, rows, columns] = shape;
  const start = (row) => (channels.indexOf(name) * rows + row) * columns;
  return Array.from({ length: rows }, (_, row) => observation.subarray(start(row), start(row + 1)).join(""));
}

describe.each(Object.values(games))("in $name", (definition) => {
  test("a window shows the tiles and things round the player, wherever she goes", () => {
    const env = createEnvironment(definition, { window: [9, 7], frameSkip: 6 });
    const { channels } = env.observationSpace;
    env.reset(2);
    playAtRandom(env, 150, ({ observation }) => {
      const { tiles } = env.game;
      const things = env.game.entities().map(({ kind, x, y, width, height }) => ({
        kind,
        column: Math.floor((x + width / 2) / tiles.size),
        row: Math.floor((y + height / 2) / tiles.size),
      }));
      const expected = channels.flatMap((name) =>
        Array.from({ length: 63 }, (_, cell) => {
          const [column, row] = [things[0].column - 4 + (cell % 9), things[0].row - 3 + Math.floor(cell / 9)];
          const isThere = (thing) => thing.kind === name && thing.column === column && thing.row === row;
          return Number((tiles.nameAt(column, row) ?? "outside") === name || things.some(isThere));
        }),
      );
      expect(observation.join("")).toBe(expected.join(""));
    });
  });

  test("a packed observation with the top row first holds the same cells", () => {
    const [plain, packed] = [{}, { packed: true, topRowFirst: true }].map((options) =>
      createEnvironment(definition, { frameSkip: 8, actions: "few", ...options }),
    );
    const [seen, bytes] = [plain, packed].map((env) => {
      let last = env.reset(4);
      playAtRandom(env, 60, (result) => (last = result));
      return last.observation;
    });
    const cells = seen.map((_, cell) => (bytes[cell >> 3] >> (7 - (cell & 7))) & 1);
    for (const name of plain.observationSpace.channels)
      expect(drawn(packed, cells, name)).toEqual(drawn(plain, seen, name).reverse());
  });

  test("the replay of an episode verifies, after a restore in another environment too", () => {
    const options = { frameSkip: 3, stickyActions: 0.25, record: true };
    const [first, second] = [1, 2].map(() => createEnvironment(definition, options));
    first.reset(77);
    playAtRandom(first, 90);
    const saved = structuredClone(first.snapshot());
    playAtRandom(first, 20);
    second.restore(saved);
    playAtRandom(second, 200);
    const replay = second.toReplay();
    expect(verifyReplay(definition, replay).ok).toBe(true);
    expect([replay.seed, replay.checkpoints.at(-1)[1]]).toEqual([77, second.game.hash()]);
  });

  test("the vector stays within its bounds, and is the caller's to keep", () => {
    const env = createEnvironment(definition, { vector: true, frameSkip: 2 });
    const vectors = [env.reset(1).vector];
    playAtRandom(env, 200, ({ vector }) => vectors.push(vector));
    expect(vectors[0]).toHaveLength(env.vectorNames.length);
    expect(vectors.flatMap((vector) => [...vector]).every((value) => Math.abs(value) <= 1)).toBe(true);
    expect(new Set(vectors.map((vector) => Math.sign(vector[0])))).toEqual(new Set([-1, 0, 1]));
  });

  test("the expert's few actions get past the first level", () => {
    const env = createEnvironment(definition, { actions: "few", maxTicks: 10_000 });
    let result = env.reset(1);
    while (result.info.level === 1) {
      env.expertAction();
      result = env.step(env.expertAction());
    }
    expect(result.info.lives).toBe(env.reset().info.lives);
  });
});

test.each([
  ["peach", peach, 4, 9],
  ["peach", peach, 3, 2],
  ["orchard", orchard, 4, 2],
])("the expert loses no life in %s, though each action is held", (_, definition, frameSkip, levels) => {
  const env = createEnvironment(definition, { actions: "few", frameSkip, maxTicks: 10_000 });
  let { info } = env.reset(1);
  const { lives } = info;
  while (info.phase === "playing" && info.level <= levels && info.lives >= lives)
    ({ info } = env.step(env.expertAction()));
  expect(info.progress).toBeGreaterThanOrEqual(levels);
});

test("the expert goes on to win after a learner's own actions", () => {
  const env = createEnvironment(peach, { actions: "few", frameSkip: 4, maxTicks: 2000 });
  let { info } = env.reset(1);
  for (let step = 0; info.level === 1; step++) {
    const action = env.expertAction();
    ({ info } = env.step(step < 40 && step % 4 === 0 ? step % env.actionSpace.n : action));
  }
  expect(info.level).toBe(2);
});

test("only a game of large levels has a window by default, on any of its levels", () => {
  const sides = (...args) => createEnvironment(...args).observationSpace.shape.slice(1);
  expect(sides(peach)).toEqual([32, 32]);
  expect(sides(orchard)).toEqual([15, 25]);
  expect(sides(orchard, { levels: [meadow(20)] })).toEqual([15, 25]);
  expect(sides(orchard, { levels: [meadow(2048)], window: false })).toEqual([8, 2048]);
});

test("few actions are few", () => {
  const counts = [peach, pacmen, stars, orchard].map(
    (definition) => createEnvironment(definition, { actions: "few" }).actionSpace.n,
  );
  expect(counts).toEqual([12, 15, 12, 8]);
});

test.each([
  [{ actions: "few" }, () => 1],
  [{ topRowFirst: true }, (bombs) => 1 + bombs.indexOf(1)],
  [{ window: [33, 25] }, (bombs) => 1 + bombs.indexOf(1)],
])("a click defuses the bomb with %o", (options, roundOf) => {
  const env = createEnvironment(stars, { reuseResult: true, ...options });
  const { shape, channels } = env.observationSpace;
  const area = shape[1] * shape[2];
  const start = channels.indexOf("bomb") * area;
  const bombs = env.reset(2).observation.subarray(start, start + area);
  while (!bombs.includes(1)) env.step(0);
  env.step(env.actionSpace.buttons.length * roundOf(bombs));
  expect(env.game.events.map(({ type }) => type)).toContain("bomb-defused");
});

test("progress counts cookies and levels, and its rewards add up to it", () => {
  const env = createEnvironment(pacmen, { levels: [corridor, corridor], reward: "progress" });
  const results = playOut(env, () => env.actionSpace.actionOf({ buttons: Button.Right }));
  expect([...new Set(results.map(({ info }) => info.progress))]).toEqual([
    0, 0.25, 0.5, 0.75, 1, 1.25, 1.5, 1.75, 2,
  ]);
  expect(results.reduce((sum, { reward }) => sum + reward, 0)).toBe(2);
});

test("progress rises all the way to a goal that is not in play yet", () => {
  const env = createEnvironment(orchard, { levels: [meadow(103)], frameSkip: 4 });
  const shares = playOut(env, () => env.actionSpace.actionOf({ buttons: Button.Right })).map(
    ({ info }) => info.progress,
  );
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect([shares[0], shares.at(-1)]).toEqual([0, 1]);
  expect(new Set(shares).size).toBeGreaterThan(90);
});

test("progress goes round a wall, not through it", () => {
  const rows = ["F.......", "######..", ".@......"].map((row) => row.padEnd(16, "."));
  const level = orchard.parseLevel([...Array(4).fill(".".repeat(16)), ...rows, "#".repeat(16)].join("\n"));
  const env = createEnvironment(orchard, { levels: [level], frameSkip: 20 });
  const after = (buttons) => env.reset(1) && env.step(env.actionSpace.actionOf({ buttons })).info.progress;
  expect(after(Button.Right)).toBeGreaterThan(0);
  expect(after(Button.Left)).toBeLessThan(0);
});

test("the vector shows a power and its gauge", () => {
  const level = pacmen.parseLevel("3 7\n#######\n#aS  *#\n#######".replace("S", superGift()));
  const env = createEnvironment(pacmen, { levels: [level], vector: true });
  const [first, ...rest] = playOut(env, () => env.actionSpace.actionOf({ buttons: Button.Right }));
  const read = ({ vector }) =>
    ["power:super", "gauge:super", "lives"].map((name) => vector[env.vectorNames.indexOf(name)]);
  expect(read(first)).toEqual([0, 0, 1]);
  expect(read(rest.at(-2))).toEqual([1, expect.closeTo(0.9, 0.5), 1]);
});

function superGift() {
  return pacmen.format.legend.find(({ tile }) => tile === "super-gift").char;
}

test("a range of difficulties is dealt out over the levels' seeds", () => {
  const env = createEnvironment(pacmen, { levelSeeds: [1, 3], difficulty: [1, 2] });
  for (const [seed, difficulty] of [
    [1, 1],
    [2, 2],
    [3, 1],
  ]) {
    env.reset(1, { level: seed });
    expect(env.game.options.levels[0].text).toBe(generateLevel(pacmen, { seed, difficulty }).level.text);
  }
});

test.each([
  [{ window: 9 }, "window must be false, or columns and rows"],
  [{ window: [0, 9] }, "from 1 to 256"],
  [{ actions: "small" }, 'actions must be "all" or "few", not "small"'],
  [{ reward: "goal" }, 'reward must be "score" or "progress"'],
  [{ frameSkip: "4" }, 'not "4"'],
  [{ levelSeeds: [1, 2], difficulty: [3, 2] }, "or a first and a last"],
])("%o is refused", (options, message) => {
  expect(() => createEnvironment(pacmen, options)).toThrow(message);
});

test("a replay needs the option record, from the episode's start", () => {
  const env = createEnvironment(pacmen);
  env.reset();
  expect(() => env.toReplay()).toThrow("needs the option record");
  expect(() => createEnvironment(pacmen, { record: true }).restore(env.snapshot())).toThrow("with record on");
});

test.each([
  [200, 1],
  [1, 5000],
])("a replay holds steps of %i ticks, %i times over", (frameSkip, steps) => {
  const env = createEnvironment(pacmen, { levels: [corridor], frameSkip, record: true });
  const held = Array.from({ length: steps }, (_, step) => (step % 2 ? Button.Up : Button.Left));
  env.reset();
  for (const buttons of held) env.step(env.actionSpace.actionOf({ buttons }));
  env.restore(env.snapshot());
  expect(env.toReplay().inputs).toEqual(held.map((buttons) => [frameSkip, buttons]));
});
