import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { arcade, json, ROOT, scratch } from "./support/arcade.ts";
import { STROLL } from "./support/levels.ts";

const SIM = "sim peach --levels a.txt --bot ./bot.mjs --games 5 --jobs 2 --max-ticks 100";

function withBot(source) {
  return scratch({ "a.txt": STROLL, "bot.mjs": `import { Button } from "@tick-arcade/core";\n${source}` });
}

/** Gives a folder the packages, so that its modules get another copy of the core than the command's. */
function installPackages(folder) {
  symlinkSync(join(ROOT, "apps/cli/node_modules"), join(folder, "node_modules"), "junction");
  return folder;
}

test.each([
  ["a factory", "export default () => ({ act: () => ({ buttons: Button.Right }) });"],
  ["a factory that takes its time", "export default async () => () => Button.Right;"],
  ["an object", "export default { n: 0, act() { return { buttons: this.n++ < 20 ? Button.Right : 0 }; } };"],
  ["a class", "export default class { #held = Button.Right; act() { return { buttons: this.#held }; } }"],
  ["a function from game to input", "export default (game) => ({ buttons: Button.Right });"],
  ["an exported act", "export const act = () => ({ buttons: Button.Right });"],
])("a bot may be %s, and may import the core without installing it", async (_, source) => {
  const { summary } = await json(SIM, withBot(source));
  expect(summary).toMatchObject({ won: 5, ticks: { min: 9, max: 9 } });
});

test.each(["peach", "pacmen", "stars"])(
  "an installed copy of the expert plays %s as the command's does",
  { tags: "full" },
  async (game) => {
    const folder = installPackages(
      scratch({ "bot.mjs": 'export { expert as default } from "@tick-arcade/bots";' }),
    );
    const play = (bot) => json(`sim ${game} --games 1 --max-ticks 60 --bot ${bot}`, folder);
    expect(await play("bot.mjs")).toEqual(await play("expert"));
  },
);

test.each([
  ['throw new Error("lost\\n\\x1b[2J")', "lost \\u{1b}[2J (./bot.mjs:2)"],
  ["process.exit(0)", "process.exit(0) was called"],
  ['return "left"', 'act gave "left"'],
  ["return Promise.reject(1)", "act gave a promise"],
  ["game.step({ buttons: Button.Right })", "must restore its snapshot"],
  ["game.restart()", "restarted the game"],
])("a bot that does %s is reported with its seed, and the other games are kept", async (fault, words) => {
  const folder = withBot(
    `export default ({ options }) => ({ act(game) { if (options.seed === 3 && game.tick === 4) ${fault}; return Button.Right; } });`,
  );
  const { code, stdout, stderr } = await arcade(`${SIM} --json`, folder);
  const { games, summary } = JSON.parse(stdout);
  expect(code).toBe(1);
  expect(games.map(({ seed }) => seed)).toEqual([1, 2, 4, 5]);
  expect(summary).toMatchObject({ games: 5, winRate: 0.8, errors: [{ seed: 3, tick: 4 }] });
  expect(stderr).toMatch(/^arcade: seed 3 failed at tick 4: .*\n$/);
  expect(stderr).toContain(words);
});

test("a bot that takes its thread down costs only its own game", async () => {
  const folder = withBot(`export default async ({ options }) => {
    if (options.seed === 3) await new Promise(() => setImmediate(() => { throw new Error("late"); }));
    return () => Button.Right;
  };`);
  const { games, summary } = await json(`${SIM} --games 30 --jobs 1`, folder, 1);
  expect(games).toHaveLength(29);
  expect(summary.errors).toEqual([{ seed: 3, tick: null, message: "late" }]);
});

test("a bot may look ahead and restore; one that does not restore leaves a sound replay", async () => {
  const folder = withBot(`export default ({ options }) => (game) => {
    const now = game.snapshot();
    for (let tick = 0; tick < 20; tick++) game.step({ buttons: Button.Right });
    if (options.seed !== 2) game.restore(now);
    return Button.Right;
  };`);
  const { summary } = await json(`${SIM} --record runs`, folder, 1);
  expect(summary).toMatchObject({ won: 4, ticks: { min: 9, max: 9 }, errors: [{ seed: 2, tick: 0 }] });
  expect(await json("replay runs", folder)).toHaveLength(5);
});

test.each([
  [
    "loops for ever",
    "({ options }) => (game) => { while (options.seed === 17 && game.tick === 4); return Button.Right; }",
    4,
  ],
  [
    "is never made",
    "async ({ options }) => options.seed === 17 ? new Promise(() => {}) : () => Button.Right",
    0,
  ],
])("a bot that %s is stopped, and the other games are kept", async (_, factory, tick) => {
  const folder = withBot(`export default ${factory};`);
  const { summary } = await json(`${SIM} --games 30 --jobs 1 --bot-timeout 1.5`, folder, 1);
  expect(summary).toMatchObject({
    won: 29,
    errors: [{ seed: 17, tick, message: expect.stringContaining("no answer") }],
  });
});

test("a bot's module that never loads is refused", async () => {
  const { code, stderr } = await arcade(`${SIM} --bot-timeout 0.3`, withBot("for (;;);"));
  expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining("did not load within 0.3 s") });
});

test("what a bot logs goes to stderr", async () => {
  const folder = withBot('export default ({ options }) => (console.log("seed", options.seed), () => 0);');
  const { stdout, stderr } = await arcade(`${SIM} --json`, folder);
  expect(JSON.parse(stdout).games).toHaveLength(5);
  expect(stderr.match(/seed/g)).toHaveLength(5);
});

test("a game from outside is simulated, replayed and checked on its own copy of the core", {
  tags: "full",
}, async () => {
  const folder = installPackages(
    scratch({
      "game.mjs":
        'import { peach } from "@tick-arcade/core"; export const mine = { ...peach, name: "mine" };',
      "stranger.mjs":
        'import { stars } from "@tick-arcade/core"; export default { ...stars, name: "own", stock: undefined };',
      "bad.txt": STROLL.replace("F", "?F"),
    }),
  );
  expect((await json("sim ./game.mjs --games 2 --max-ticks 50 --record .", folder)).games).toHaveLength(2);
  expect(await json("replay mine-seed-1.replay.json --game game.mjs", folder)).toMatchObject([{ ok: true }]);
  expect((await arcade("replay mine-seed-1.replay.json", folder)).stderr).toContain("--game");
  expect(await json("check bad.txt --game game.mjs", folder, 1)).toMatchObject([
    { game: "mine", verdict: "invalid" },
  ]);
  expect((await arcade("sim game.mjs --levels bad.txt", folder)).stderr).toMatch(/^bad.txt:31:7: /);
  expect((await json("sim game.mjs --bot expert --games 1", folder)).summary.won).toBe(1);
  expect(await arcade("sim stranger.mjs --bot expert", folder)).toMatchObject({ code: 2, stdout: "" });
});

test("a shipped game from the core that is installed beside the command is proved, and played by the expert", async () => {
  const folder = installPackages(
    scratch({ "game.mjs": 'export { peach as default } from "@tick-arcade/core";', "a.txt": STROLL }),
  );
  expect(await json("check a.txt --game game.mjs", folder)).toMatchObject([{ verdict: "beatable" }]);
  expect((await json("sim game.mjs --levels a.txt --bot expert --games 1", folder)).summary.won).toBe(1);
});

test("a game that the bots do not know is checked and measured by the general search", async () => {
  const firefly = join(ROOT, "docs/examples/firefly.js");
  const folder = scratch({ "cave.txt": "#    o#\n#@    #\n##^^###\n" });
  expect(await json(["check", "cave.txt", "--game", firefly], folder)).toMatchObject([
    { verdict: "beatable" },
  ]);
  expect(await arcade(["measure", firefly, "--tries", "4", "--out", "a.json"], folder)).toMatchObject({
    code: 0,
  });
  expect(await json(["sim", firefly, "--bot", "expert", "--games", "1"], folder)).toMatchObject({
    games: [{ phase: "won" }],
  });
});

test("the partner bot plays second to the expert, and not alone", async () => {
  const folder = scratch({ "a.txt": STROLL });
  const batch = "sim peach --levels a.txt --games 1 --bot expert --bot partner";
  expect((await json(`${batch} --players 2`, folder)).summary.won).toBe(1);
  expect(await arcade(batch, folder)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("two players"),
  });
});

test("each of two players has a bot, which is told its place", async () => {
  const folder = withBot("export default (game, player) => () => (player === 1 ? Button.Right : 0);");
  const won = async (bots) =>
    (await json(`sim peach --levels a.txt --players 2 --games 1 --max-ticks 50 --record . ${bots}`, folder))
      .summary.won;
  expect(await won("--bot bot.mjs --bot idle")).toBe(0);
  expect(await won("--bot idle,bot.mjs")).toBe(1);
  expect(await won("--bot bot.mjs")).toBe(1);
  expect(await json("replay peach-seed-1.replay.json", folder)).toMatchObject([{ ok: true, players: 2 }]);
});
