import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Button, decodeReplay, stars } from "@tick-arcade/core";
import { describe, expect, test } from "vitest";
import { palette } from "../../src/play/graphics/palette.ts";
import { arcade, ROOT } from "../support/arcade.ts";
import { CSI, Key, peachLevel, play } from "./session.ts";

const FIREFLY = join(ROOT, "docs/examples/firefly.js");
const HOPPER = join(ROOT, "docs/examples/hopper.js");
const MAZE = "3 12\n############\n#a        *#\n############";
const files = { "walk.txt": peachLevel(" @                          F"), "maze.txt": MAZE };

describe.skipIf(process.platform === "win32")("arcade play in a pseudo-terminal", () => {
  test.each([
    { game: "peach", levels: ["--levels", "walk.txt"], colour: palette.T, name: "" },
    { game: "pacmen", levels: ["--levels", "maze.txt"], colour: palette.O, name: "" },
    { game: "stars", levels: [], colour: palette.i, name: "Ada\r" },
  ])(
    "moves the player in $game, records it, and restores the terminal",
    async ({ game, levels, colour, name }) => {
      const session = play([game, ...levels, "--seed", "1", "--record", "run.json"], { files });
      await session.sees("help");
      session.send(name);
      await expect.poll(() => session.columnOf(colour)).toBeDefined();
      const start = session.columnOf(colour);
      session.send(Key.right);
      await expect.poll(() => session.columnOf(colour)).toBeGreaterThan(start + 1);
      session.send("qq");
      await session.endsRestored(0);
      const steps = session.recorded("run.json");
      expect(steps.at(-1).moved).toBeGreaterThan(0);
      expect((await arcade("replay run.json", session.folder)).code).toBe(0);
    },
  );

  test("keeps any name as text, and defuses the bomb with a click", async () => {
    const table = JSON.parse(stars.campaign()[0].text);
    table.levels[0].bombSpeed = [1, 1];
    const options = ["--levels", "slow.json", "--rule", "firstBombSeconds=1", "--seed", "3"];
    const session = play(["stars", ...options, "--record", "run.json"], {
      files: { "slow.json": JSON.stringify(table) },
    });
    await session.sees("Your name");
    session.send("  \r");
    await session.sees("Please enter a name");
    session.send(`星q😀\x7f${CSI}200~${CSI}2J${CSI}201~\r`);
    await session.sees(/星q\\u\{1b\}\[2J .* Score \d+/);
    const fuse = () =>
      session
        .lines()
        .slice(1, -1)
        .map((line, row) => [line.search(/(?<![-+\d])\d/), row + 1])
        .find(([column]) => column >= 0);
    await expect.poll(fuse).toBeDefined();
    session.click(...fuse());
    await expect.poll(fuse).toBeUndefined();
    session.send(Key.ctrlC);
    await session.endsRestored(130);
    expect(session.recorded("run.json").flatMap(({ events }) => events)).toContain("bomb-defused");
  });

  test("holds a key until its release, where the terminal reports releases", { tags: "full" }, async () => {
    const session = play(["peach", "--levels", "walk.txt", "--record", "run.json"], { files, kitty: true });
    await session.sees("Score");
    session.send(`${CSI}1;1:1C`);
    await session.sees("You win!");
    session.send(`${CSI}1;1:3C${CSI}99;5u`);
    await session.endsRestored(130);
    expect(
      session.recorded("run.json").filter(({ input }) => input.buttons === Button.Right).length,
    ).toBeGreaterThan(40);
  });

  test("leaves no key's release for the shell to read", async () => {
    const session = play(["peach", "--levels", "walk.txt"], { files, kitty: true, late: `${CSI}99;1:3u` });
    await session.sees("Score");
    session.send(`${CSI}99;5u`);
    await session.endsRestored(130);
    expect(session.output()).toContain(`${CSI}=0u${CSI}c`);
    session.send("ls\r");
    await session.sees("typed <ls>");
  });

  test("goes from the menu through help, pause and a prompt, in 256 colours", async () => {
    const session = play([], { env: {} });
    await session.sees(/Super Peach Sisters.*Super Pacmen.*Catching Stars/s);
    session.send(`${Key.down}h`);
    await session.sees("Eat every cookie");
    session.send(`x${Key.enter}`);
    await session.sees("Cookies");
    session.send("\x1b");
    await session.sees("Paused");
    session.send("gq");
    await session.endsRestored(0);
    expect(session.output()).toContain(`${CSI}48;5;`);
    expect(session.output()).not.toContain(`${CSI}48;2;`);
  });

  test("waits at a prompt, keeps every run of a sitting, and plays a replay back", async () => {
    const campaign = { "two/level01.txt": peachLevel("@F"), "two/level02.txt": peachLevel("@M") };
    const session = play(["--levels", "two", "--record", "run.replay.json"], { files: campaign });
    for (const [sight, keys] of [
      ["Level 1", "d"],
      ["Level complete", Key.enter],
      ["Level 2", "d"],
      ["Final score: 2,000 points", "n"],
      ["Level 1", "d"],
      ["Level complete", "q"],
    ]) {
      await session.sees(sight);
      session.send(keys);
    }
    await session.endsRestored(0);
    await session.sees(/Recorded run\.replay\.json\s+Recorded run-2\.replay\.json/);

    const viewer = play(["--watch", join(session.folder, "run.replay.json")]);
    await viewer.sees(/End of the replay.*You win!/s);
    // Paused at once, or the replay could be over again before the test looks.
    viewer.send("r ");
    await viewer.sees(/Level 1 .* Score 000000.*Space play/s);
    viewer.send("q");
    await viewer.endsRestored(0);
  });

  test("follows a resize, and pauses while the terminal is too small", async () => {
    const session = play(["peach", "--levels", "walk.txt"], { files });
    await session.sees("Score");
    session.resize(120, 40);
    await expect.poll(() => session.lines()[39]).toContain("pause");
    session.resize(30, 8);
    await session.sees("Too small");
    session.resize(80, 24);
    await session.sees("Paused");
    session.signal("SIGTERM");
    await session.endsRestored(143);
  });

  test("plays a game from outside", async () => {
    const session = play([FIREFLY]);
    await session.sees("streak 0");
    const start = session.columnOf(palette.y);
    session.send(Key.right);
    await expect.poll(() => session.columnOf(palette.y)).toBeGreaterThan(start);
    session.signal("SIGINT");
    await session.endsRestored(130);
  });

  test("plays a mod with two players and changed rules, and records all three", async () => {
    const flags = [
      "--players",
      "2",
      "--rule",
      "hopRestTicks=5",
      "--rules",
      "rules.json",
      "--rules-version",
      "1",
    ];
    const session = play([HOPPER, ...flags, "--record", "run.json"], {
      files: { "rules.json": '{ "lives": 7 }' },
    });
    await session.sees(/♥ 7 .* P1 +P2/);
    const start = session.columnOf(palette.V);
    session.send(Key.right);
    await expect.poll(() => session.columnOf(palette.V)).toBeGreaterThan(start + 1);
    session.send("qq");
    await session.endsRestored(0);
    const replay = decodeReplay(readFileSync(join(session.folder, "run.json")));
    expect(replay).toMatchObject({
      mods: ["hoppers"],
      rules: { lives: 7, hopRestTicks: 5 },
      otherPlayers: [expect.anything()],
    });
    expect((await arcade(["replay", "run.json", "--game", HOPPER], session.folder)).code).toBe(0);
  });

  test.each([
    ["in a system", "() => { throw new Error('it broke'); }", 2],
    ["outside the loop", "() => setTimeout(() => { throw new Error('it broke'); })", 2],
  ])("restores the terminal after a crash %s, and shows the cause", async (_, system, code) => {
    const broken = `import game from ${JSON.stringify(FIREFLY)}; export default { ...game, systems: [${system}] };`;
    const session = play(["./broken.mjs"], { files: { "broken.mjs": broken } });
    await session.endsRestored(code);
    expect(session.output().split(`${CSI}?1049l`)[1]).toContain("it broke");
  });

  // Elsewhere, opening /dev/stdout again does not give a file that can be kept from blocking.
  test.runIf(process.platform === "linux")(
    "plays on while the terminal takes no output",
    { tags: "full" },
    async () => {
      const session = play(["peach", "--levels", "walk.txt", "--record", "run.json"], { files });
      await session.sees("Score");
      session.stopReading();
      let times = 0;
      // Each resize asks for a whole frame, and each new game saves the one before.
      const savedRuns = () => {
        session.resize(300 + (times++ % 2), 100);
        session.send("pn");
        return readdirSync(session.folder).filter((name) => name.startsWith("run")).length;
      };
      await expect.poll(savedRuns, { interval: 100 }).toBeGreaterThan(20);
      session.send(Key.ctrlC);
      session.readOn();
      await expect.poll(session.output).toContain("exit 130.");
    },
  );

  test("keeps the recording when the terminal is closed", async () => {
    const session = play(["pacmen", "--levels", "maze.txt", "--record", "run.json"], { files });
    await session.sees(/Time 00:0[1-9]/);
    session.hangUp();
    await expect.poll(() => session.recorded("run.json").length).toBeGreaterThanOrEqual(60);
  });

  test("will not record over a file that is no replay", async () => {
    const session = play(["peach", "--record", "walk.txt"], { files });
    await session.sees("walk.txt exists and is not a replay");
    await session.endsRestored(2);
    expect(readFileSync(join(session.folder, "walk.txt"), "utf8")).toBe(files["walk.txt"]);
  });
});

test.each([
  ["play peach", "play needs an interactive terminal"],
  ["play docs/examples/firefly.js --players 2", "one player"],
  ["play peach --players 3", "players must be"],
  ["play peach --rule live=2", "lives"],
  ["play pong", 'unknown game "pong"'],
  ["play --watch package.json", "package.json: the file is not a Tick Arcade replay"],
  ["play --levels package.json", "no game can play the file package.json"],
])("arcade %s is refused in one line", async (args, message) => {
  const { code, stdout, stderr } = await arcade(args);
  expect({ code, stdout, lines: stderr.trim().split("\n") }).toEqual({
    code: 2,
    stdout: "",
    lines: [expect.stringContaining(message)],
  });
});
