import { join } from "node:path";
import { createEnvironment, random } from "@tick-arcade/bots";
import {
  Button,
  createGame,
  createRecorder,
  decodeReplay,
  encodeReplay,
  verifyReplay,
} from "@tick-arcade/core";
import { describe, expect, test } from "vitest";
import { arcade, ROOT, run } from "../../../apps/cli/test/support/arcade.ts";
import firefly from "../firefly.js";

const start = (...rows) => createGame(firefly, { levels: [firefly.parseLevel(rows.join("\n"))] });

/** Holds buttons until play stops, and gives the events' types and points. */
function hold(game, buttons) {
  const events = [];
  while (game.phase === "playing" && game.tick < 600) {
    game.step({ buttons });
    events.push(...game.events.map(({ type, points }) => (points ? `${type} ${points}` : type)));
  }
  return events;
}

describe("Firefly", () => {
  test("is won by lighting every lamp, and lamps lit in one flight are worth more", () => {
    expect(hold(start("@oo", "###"), Button.Right)).toEqual(["lamp 10", "lamp 10", "finished-level", "won"]);
    expect(hold(start("@", "o", "o"), 0)).toEqual(["lamp 10", "lamp 20", "finished-level", "won"]);
  });

  test("loses a life to thorns or a bat, unless nectar scares the bat", () => {
    expect(hold(start("@o", "^#"), 0)).toEqual(["die"]);
    expect(hold(start("@ b#o"), Button.Right)).toEqual(["die"]);
    expect(hold(start("@+ b#o"), Button.Right)).toEqual(["nectar", "scare 50"]);
  });

  test("reads an untidy level as the clean one, and places every problem of a wrong one", () => {
    expect(firefly.parseLevel("\uFEFF\r\n@ O \t\r\n##\r\n\r\n")).toEqual(firefly.parseLevel("@ o\n## \n"));
    expect(() => firefly.parseLevel("\n@?@", "cave.txt")).toThrow(
      /cave.txt:2:2: unknown.*\ncave.txt:2:3: more than one firefly/,
    );
    expect(() => firefly.parseLevel(" \n")).toThrow("the file is empty");
    expect(() => firefly.parseLevel("@".padEnd(2049, "#"))).toThrow(
      "over the limit of 2048 columns and 256 rows",
    );
  });

  test("goes on from a snapshot as it did the first time, and replays", () => {
    const recorder = createRecorder(createGame(firefly, { seed: 4 }));
    const { game } = recorder;
    const bot = random(game);
    const inputs = Array.from({ length: 900 }, () => ({ buttons: bot.act(game).buttons | Button.Confirm }));
    for (const input of inputs.slice(0, 100)) recorder.step(input);
    const saved = game.snapshot();
    for (const input of inputs.slice(100)) recorder.step(input);
    expect(game.score).toBeGreaterThan(0);

    const other = createGame(firefly, { seed: 9 });
    other.restore(saved);
    for (const input of inputs.slice(100)) other.step(input);
    expect(other.hash()).toBe(game.hash());
    const verification = verifyReplay(firefly, decodeReplay(encodeReplay(recorder.toReplay())));
    expect(verification).toMatchObject({ ok: true, result: { score: game.score } });
  });

  test("runs in arcade sim as it does in a program", async () => {
    const { code, stdout } = await arcade(
      "sim docs/examples/firefly.js --bot idle --games 2 --seed 5 --max-ticks 50 --json",
    );
    const game = createGame(firefly, { seed: 6 });
    while (game.tick < 50) game.step();
    expect(code).toBe(0);
    expect(JSON.parse(stdout).games[1]).toMatchObject({ seed: 6, ticks: 50, hash: game.hash() });
  });

  test("is a learning environment too", () => {
    const environment = createEnvironment(firefly);
    expect(environment.observationSpace.channels.join(" ")).toBe(
      "rock lamp lit-lamp thorns firefly bat nectar",
    );
    expect(environment.reset().observation).toContain(1);
  });
});

test("the learner at least doubles its reward", async () => {
  const { stdout } = await run(process.execPath, [join(ROOT, "docs/examples/learn.js")]);
  const [before, after] = stdout.match(/\d+$/gm).map(Number);
  expect(after).toBeGreaterThan(2 * before);
});
