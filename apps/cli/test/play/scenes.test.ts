import { createGame, createRecorder, games, manualOf, pacmen, peach } from "@tick-arcade/core";
import xterm from "@xterm/headless";
import { describe, expect, test } from "vitest";
import freeze from "../../../../docs/examples/freeze.js";
import hopper from "../../../../docs/examples/hopper.js";
import { lookOf } from "../../src/play/games/index.ts";
import { createNavigation } from "../../src/play/scenes/navigation.ts";
import { Decoder } from "../../src/play/terminal/decoder.ts";
import { Screen } from "../../src/play/terminal/screen.ts";
import { CSI, Key, peachLevel } from "./session.ts";

/** A run on a screen of some size, whose time passes only when it is told to. */
function open(definition, { level, columns = 80, rows = 24, reportsReleases = false, ...options } = {}) {
  const game = createGame(definition, { ...options, levels: level && [definition.parseLevel(level)] });
  const choice = {
    sample: game,
    manual: manualOf(game),
    look: lookOf(definition),
    startRun: () => createRecorder(game),
  };
  let scene = null;
  createNavigation({ reportsReleases, show: (next) => (scene = next) }, [choice]).play(choice);
  const run = {
    game,
    send(bytes) {
      const decoder = new Decoder();
      for (const event of [...decoder.read(bytes), ...decoder.flush()]) scene.handle(event);
      return run;
    },
    wait(seconds) {
      for (let passed = 0; passed < seconds * 1000; passed += 50) scene.update(50);
      return run;
    },
    async text() {
      const screen = new Screen(columns, rows, true);
      const terminal = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
      screen.clear(0);
      scene.draw(screen);
      await new Promise((done) => terminal.write(screen.changes(), done));
      const lineAt = (row) => terminal.buffer.active.getLine(row).translateToString();
      return Array.from({ length: rows }, (_, row) => lineAt(row).replaceAll("▀", " ")).join("\n");
    },
  };
  return run;
}

const SMALLEST = { columns: 40, rows: 12 };
const TIMED = "3 12 90\n############\n#a        *#\n############";
const GOOMBA = peachLevel(" @      G                    F");
const words = (text) => text.replace(/[\s│]+/g, " ");

describe("at 40 columns", () => {
  test.each([1, 2])("the status bar of %i shows the countdown and each dash gauge", async (players) => {
    const text = await open(pacmen, { level: TIMED, players, ...SMALLEST }).text();
    expect(text).toMatch(/Score 000000.*Time left 01:30.*Cookies 1/s);
    expect(text.match(/Dash ████/g)).toHaveLength(players);
  });

  test("the pause names every key, and a prompt has all of the manual's words", async () => {
    const run = open(pacmen, { level: TIMED.replace("90", "1"), ...SMALLEST });
    expect(await run.send("p").text()).toMatch(/resume.*rewind.*new game.*games.*help.*quit/s);
    expect(words(await run.send("p").wait(2).text())).toContain(manualOf(pacmen).prompts["time-up"].text);
  });

  test.each([...Object.values(games), hopper, freeze])(
    "the help of $name $mods holds its whole manual",
    async (definition) => {
      const run = open(definition, { ...SMALLEST, rules: { lives: 7 } }).send("h");
      let page = await run.text();
      while (page.includes("Space more", page.length - SMALLEST.columns))
        page += `\n${await run.send(" ").text()}`;
      const { goal, groups, tips } = manualOf(run.game).help;
      const entries = groups.flatMap((group) => group.entries.flatMap(({ name, text }) => [name, text]));
      const shown = new Set(page.split(/\s+/));
      expect(
        [goal, ...tips, ...entries].flatMap((text) => text.split(" ")).filter((word) => !shown.has(word)),
      ).toEqual([]);
      expect(words(page)).toContain("You have 7 lives");
    },
  );
});

test.each([
  "\x1bp",
  "\x1bq",
  "\x1bh",
  "\x1bd",
  "\x1b\x1b",
  "\x1bO\x1bO",
  `\x1b${Key.right}`,
  `${CSI}112;3u`,
  `${CSI}27;3u`,
])("Alt and a key, as %j, does not pause", (bytes) =>
  expect(open(pacmen, { level: TIMED }).send(bytes).wait(1).game.tick).toBe(60),
);

describe("rewind", () => {
  test("takes back a second for each press, and a lost life too", async () => {
    const run = open(peach, { level: GOOMBA, reportsReleases: false });
    while (run.game.phase === "playing") run.send("d").wait(0.1);
    const { tick } = run.game;
    expect(await run.text()).toMatch(/Life lost.*B rewind/s);
    expect(await run.send("b").wait(0.1).text()).toContain("Rewinding");
    expect(run.game.status).toMatchObject({ phase: "playing", lives: 3, tick: tick - 4 });
    const long = open(pacmen, { level: TIMED }).wait(3).send("b").wait(0.5);
    expect([long.game.tick, long.wait(1).game.tick]).toEqual([120, 180]);
  });

  test("lasts until the key is let go, where the terminal reports that", () => {
    const run = open(pacmen, { level: TIMED, reportsReleases: true }).wait(5).send(`${CSI}98u`).wait(2);
    expect([run.game.tick, run.send(`${CSI}98;1:3u`).wait(1).game.tick]).toEqual([60, 120]);
  });
});

test("a mod's kind is drawn with its level character", async () => {
  const field = async (...given) => (await open(...given).text()).split("\n").slice(1, -1).join("");
  expect(await field(hopper, { level: peachLevel(" @    H F") })).toContain("H");
  expect(await field(freeze)).toContain("F");
});

describe("two players", () => {
  test("stay in sight however far they part", async () => {
    const hall = `3 90\n${"#".repeat(90)}\n#*${" ".repeat(43)}a${" ".repeat(42)}*#\n${"#".repeat(90)}`;
    const run = open(pacmen, { level: hall, players: 2, ...SMALLEST }).send(`a${Key.right}`);
    for (let second = 0; second < 16; second++) {
      expect((await run.wait(1).text()).split("\n").slice(3, -1).join("")).toMatch(/1 +2/);
    }
  });

  test("see who is down", async () => {
    const run = open(peach, { level: GOOMBA, players: 2 }).send(Key.right);
    while (!run.game.status.players[1].down) run.wait(0.05);
    expect(await run.text()).toMatch(/P2 State Down.*2 down/s);
  });
});

test("E in the pause menu ends the run with its score, and no key but Rewind plays on", async () => {
  const run = open(pacmen, { level: TIMED }).wait(1).send("p");
  expect(await run.text()).toContain("E end run");
  const { tick } = run.game;
  expect(words(await run.send("ep").wait(1).text())).toMatch(/Run ended .*Final score: 0 points/);
  expect(run.game.tick).toBe(tick);
  expect(await run.send("b").wait(1).text()).not.toContain("Run ended");
});

test("one player's Retry says whom it waits for, on the smallest screen too", async () => {
  const run = open(pacmen, { level: TIMED, players: 2, ...SMALLEST });
  expect(await run.send("r").wait(0.5).text()).toContain("Waiting for P2 to press Retry");
  expect(await run.wait(3).text()).not.toContain("Waiting");
});
