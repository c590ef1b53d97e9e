import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Button, createGame, createRecorder, encodeReplay, peach } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { describeDifference } from "../src/diff/differences.ts";
import { arcade, json, ROOT, scratch } from "./support/arcade.ts";
import { peachLevel } from "./support/levels.ts";

const LEVEL = peachLevel("@  #       G       #F");

/** The last player starts to run right at step 11. */
function record(options = {}, steps = 30) {
  const game = createGame(peach, {
    levels: [peach.parseLevel(LEVEL)],
    rules: { enemyFacing: "left" },
    ...options,
  });
  const recorder = createRecorder(game);
  for (let step = 1; step <= steps && game.phase === "playing"; step++) {
    const input = { buttons: step > 10 ? Button.Right : 0 };
    recorder.step(options.players === 2 ? [{}, input] : input);
  }
  return encodeReplay(recorder.toReplay());
}

/** A mod whose one system runs this, with `player` as the first entity. */
const mod = (body, top = "") => `import { peach } from "@tick-arcade/core";
  import { extendGame } from "@tick-arcade/core/engine";
  ${top}
  export default extendGame(peach, { name: "mine", systems: [{ name: "mine", before: "levelFlow", run(world) {
    const player = world.state.order[0];
    ${body}
  } }] });`;

test("a changed rule is traced to its first step, entity and field", async () => {
  const folder = scratch({ run: record() });
  expect(await json("diff run", folder)).toEqual({ step: null, differences: [], stillWins: null });
  expect(await json("diff run --rule starTicks=5", folder)).toEqual({
    step: null,
    differences: [],
    stillWins: null,
  });
  const { step, differences } = await json("diff run --rule walkerSpeedPercent=200", folder, 1);
  expect({ step, first: differences[0] }).toEqual({
    step: 1,
    first: { entity: 2, kind: "goomba", field: "x", before: 95, after: 94 },
  });
  expect((await arcade("diff run --rule runSpeed=2", folder)).stdout).toMatch(
    /^step 11: peach 1, x 12 became 10\n/,
  );
});

test("the step is the first that shows in play, with any earlier one that only systems could tell", async () => {
  const folder = scratch({ run: record(), "mod.mjs": mod("world.random(2);") });
  const { stdout } = await arcade("diff run --rule walkerSpeedPercent=120", folder);
  expect(stdout).toMatch(/^step 5: goomba 2, x 91 became 90\n.*does not show:\nstep 1: goomba 2, patrol/s);
  expect(await json("diff run --game mod.mjs", folder, 1)).toMatchObject({
    step: 1,
    differences: [{ kind: "game", field: "random" }],
  });
});

test("a field that only systems read is never listed as what shows", async () => {
  const { differences, earlier } = await json(
    "diff run --rule walkerSpeedPercent=120",
    scratch({ run: record() }),
    1,
  );
  expect(differences.map(({ field }) => field).filter((field) => field.includes("."))).toEqual([]);
  expect(earlier.differences[0].field).toMatch(/^patrol\./);
});

test("an edit is named, with the step at which the player first feels it, and whether the run still wins", async () => {
  const folder = scratch({
    run: record({ levels: [peach.parseLevel(peachLevel("@      F"))] }),
    "wall.txt": peachLevel("@   #  F"),
    "nearer.txt": peachLevel("@    F"),
    "aloft.txt": peachLevel("  G", " ###", "", "", "@      F"),
    "two/level01.txt": LEVEL,
    "two/level02.txt": peachLevel("@  M"),
  });
  expect(await arcade("diff run --levels wall.txt", folder)).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(
      /^level 1: row 31, column 6, " " became "#"\n\nstep 1\d: peach 1, .*\n\nThe run no longer wins.\n$/s,
    ),
  });
  expect(await json("diff run --levels nearer.txt", folder, 1)).toMatchObject({ stillWins: true });
  expect(await json("diff run --levels aloft.txt", folder)).toMatchObject({ step: null, stillWins: true });
  expect(await json("diff run --rule runSpeed=1", folder, 1)).toMatchObject({ stillWins: false });
  expect((await arcade("diff run --levels two", folder)).stderr).toContain(
    "the replay has 1 level, and two has 2",
  );
});

test("a place is rounded in words, unless that hides its difference", () => {
  const words = (before, after) =>
    describeDifference({ entity: 1, kind: "pacman", field: "x", before, after });
  expect(words(111.999755859375, 111.839599609375)).toBe("pacman 1, x 112 became 111.84");
  expect(words(8, 8.001)).toBe("pacman 1, x 8 became 8.001");
});

test("in a replay of two, the second player's input is played on both sides", async () => {
  const folder = scratch({ run: record({ players: 2 }) });
  expect((await arcade("replay run", folder)).stdout).toMatch(/^verified {2}run: peach, 2 players, seed 1/);
  const { step, differences } = await json("diff run --rule runSpeed=2", folder, 1);
  expect({ step, first: differences[0] }).toMatchObject({
    step: 11,
    first: { entity: 2, kind: "peach", field: "x" },
  });
});

test("a replay that differs under a module points to diff, which names the field", async () => {
  const folder = scratch({
    run: record(),
    "mod.mjs": mod("if (world.tick === 20) world.score += 8;"),
  });
  const { code, stdout } = await arcade("replay run --game mod.mjs", folder);
  expect(code).toBe(1);
  expect(stdout).toContain("arcade diff run --game mod.mjs");
  expect((await arcade("diff run --game mod.mjs", folder)).stdout).toMatch(
    /^step 2[01]: game, score 0 became 8\n/,
  );
});

test("a module that crashes is named with its line, and the other replays are still verified", async () => {
  const stars = readFileSync(join(ROOT, "packages/core/test/replay/samples/stars-v1.json"));
  const folder = scratch({
    run: record(),
    stars,
    "mod.mjs": mod('if (world.tick === 6) throw new Error("no");'),
  });
  expect(await json("replay run stars --game mod.mjs", folder, 2)).toMatchObject([
    { fault: "crashed", message: "the game crashed: seed 1, tick 6: no (mod.mjs:6)" },
    { ok: true },
  ]);
  const { stderr } = await arcade("diff run --game mod.mjs", folder);
  expect(stderr).toBe("arcade: the game crashed by step 6: seed 1, tick 6: no (mod.mjs:6)\n");
});

test("a replay of a mod says that it needs it, and is compared with the module that recorded it", async () => {
  const folder = scratch({
    "a.txt": LEVEL,
    "old.mjs": mod("world.score = 1;"),
    "new.mjs": mod("world.score = 2;"),
  });
  await json("sim old.mjs --levels a.txt --games 1 --max-ticks 9 --record .", folder);
  const run = "peach-seed-1.replay.json";
  expect(await json(`replay ${run}`, folder, 2)).toMatchObject([
    { fault: "missing-mod", message: 'the replay needs the mod "mine"; give its module with --game' },
  ]);
  expect(await json(`diff ${run} --game new.mjs --recorded-with old.mjs`, folder, 1)).toEqual({
    step: 1,
    differences: [{ entity: null, kind: "game", field: "score", before: 1, after: 2 }],
    stillWins: null,
  });
  expect(await arcade(`diff ${run} --game new.mjs`, folder)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/no longer plays as it was recorded.*--recorded-with/),
  });
});

test.each([
  [
    "calls Math.random",
    mod("if (world.tick >= 12) world.position.y[player] = 16 + Math.floor(Math.random() * 200);"),
    /tick 1[23]: .*peach 1, y \d+ became \d+/,
  ],
  [
    "keeps state that a snapshot misses",
    mod(
      "if (world.tick === 12 && !seen.has(world)) world.score += 5; if (world.tick === 12) seen.add(world);",
      "const seen = new WeakSet();",
    ),
    /tick 1[23]: .*game, score 5 became 0/,
  ],
])("a mod that %s fails the sync test at its first tick and field", async (_, source, words) => {
  const folder = scratch({ "a.txt": LEVEL, "mod.mjs": source });
  const { code, stderr } = await arcade(
    "sim mod.mjs --levels a.txt --bot idle --games 1 --max-ticks 15 --sync-test",
    folder,
  );
  expect(code).toBe(1);
  expect(stderr).toMatch(words);
});

test.each(["peach", "pacmen", "stars --players 2"])(
  "%s passes the sync test, which changes no result",
  async (game) => {
    const batch = `sim ${game} --games 2 --max-ticks 1500 --jobs 1`;
    expect(await json(`${batch} --sync-test`)).toEqual(await json(batch));
  },
);
