// @module-tag full
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { publint } from "publint";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Key, play } from "../play/session.ts";
import { ROOT, run, scratch, writeFiles } from "../support/arcade.ts";
import { STROLL } from "../support/levels.ts";
import { startServer } from "../support/server.ts";

const home = mkdtempSync(join(tmpdir(), "arcade-install-"));
const source = join(home, "source");
const packed = join(home, "packed");

/** Runs a command that must succeed, and gives its stdout. */
async function must(cwd, program, ...args) {
  const { code, stdout, stderr } = await run(program, args, { cwd });
  expect(code, `${program} ${args.join(" ")}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

async function emptyProjectWith(...packages) {
  const folder = scratch({
    "package.json": '{ "private": true, "type": "module" }',
    ".npmrc": "allow-git=root\n",
  });
  await must(folder, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", ...packages);
  return folder;
}

function tarball(name) {
  return join(
    packed,
    readdirSync(packed).find((file) => new RegExp(`^${name}-\\d`).test(file)),
  );
}

// All is built in a copy that holds only sources, so the checkout's own `dist` folders are left alone.
beforeAll(async () => {
  const isSource = (path) => !/^(node_modules|dist|\.git)$|\.generated\./.test(basename(path));
  cpSync(ROOT, source, { recursive: true, filter: isSource });
  const settings = ["user.name=Test", "user.email=test@example.invalid", "commit.gpgsign=false"];
  const git = (...args) => must(source, "git", ...settings.flatMap((setting) => ["-c", setting]), ...args);
  await git("init");
  await git("add", "--all");
  await git("commit", "--no-verify", "--message", "Sources");
  mkdirSync(packed);
  // The libraries come first: nothing is installed or built yet.
  for (const name of ["core", "bots", "net"]) {
    await must(
      join(source, "packages", name),
      "npx",
      "--yes",
      "pnpm@12",
      "pack",
      "--pack-destination",
      packed,
    );
  }
  await must(source, "npm", "pack", "--pack-destination", packed);
});

afterAll(() => rmSync(home, { recursive: true, force: true }));

test.each(["tick-arcade", "tick-arcade-core", "tick-arcade-bots", "tick-arcade-net"])(
  "the packed %s passes publint",
  async (name) => {
    const pack = { tarball: new Uint8Array(readFileSync(tarball(name))).buffer };
    expect((await publint({ pack, level: "warning" })).messages).toEqual([]);
  },
);

test.each([
  ["a packed tarball", () => tarball("tick-arcade")],
  ["a git URL", () => `git+${pathToFileURL(source)}`],
])("installed from %s, the command simulates, checks and serves", async (_, origin) => {
  const folder = await emptyProjectWith(origin());
  writeFiles(folder, {
    "level.txt": STROLL,
    "bot.js": 'import { Button } from "@tick-arcade/core"; export default () => ({ buttons: Button.Right });',
  });
  const arcade = async (args) => JSON.parse(await must(folder, "npx", "--no", "arcade", ...args.split(" ")));

  expect((await arcade("sim stars --games 4 --jobs 2 --max-ticks 100 --json")).games).toHaveLength(4);
  expect((await arcade("sim peach --levels level.txt --bot ./bot.js --games 2 --json")).summary.won).toBe(2);
  expect(await arcade("check level.txt --json")).toMatchObject([{ game: "peach", verdict: "beatable" }]);

  const server = await startServer(
    ["--levels", "level.txt"],
    folder,
    join(folder, "node_modules/.bin/arcade"),
  );
  const [, script] = /<script type="module"[^>]* src="\.([^"]+)"/.exec((await server.get("/")).text);
  expect((await server.get(script)).headers["content-type"]).toContain("javascript");
  expect((await server.get("/levels/files/level.txt")).text).toBe(STROLL);
  expect(existsSync(join(folder, "node_modules/tick-arcade/apps/cli/src"))).toBe(false);
});

test("a TypeScript page imports the packed player, type-checks and bundles", async () => {
  const folder = await emptyProjectWith(tarball("tick-arcade"), tarball("tick-arcade-core"));
  const compilerOptions = { strict: true, module: "nodenext", target: "es2022", types: [], noEmit: true };
  writeFiles(folder, {
    "tsconfig.json": JSON.stringify({ compilerOptions }),
    "index.html": '<script type="module" src="main.ts"></script>',
    "main.ts": `
      import { pacmen } from "@tick-arcade/core";
      import { mountArcade } from "tick-arcade/embed";

      const arcade = await mountArcade(document.body, { game: pacmen, partner: "bot" });
      const cookies: number = arcade.game.status.cookies;
      // @ts-expect-error: there is no such option
      await mountArcade(document.body, { gaem: "peach" });
      console.log(cookies, document.querySelector("tick-arcade")?.game?.score);
    `,
  });
  await must(folder, join(ROOT, "node_modules/.bin/tsc"));
  await must(folder, join(ROOT, "node_modules/.bin/vite"), "build");
  expect(readdirSync(join(folder, "dist/assets"))).toContainEqual(expect.stringMatching(/^bot\.worker-/));
});

test("a TypeScript program imports the packed core and bots, type-checks and plays a game", async () => {
  const folder = await emptyProjectWith(tarball("tick-arcade-core"), tarball("tick-arcade-bots"));
  const compilerOptions = {
    strict: true,
    module: "nodenext",
    target: "es2022",
    types: [],
    skipLibCheck: false,
  };
  writeFiles(folder, {
    "tsconfig.json": JSON.stringify({ compilerOptions }),
    "main.ts": `
      import { prove } from "@tick-arcade/bots";
      import { Button, createGame, peach } from "@tick-arcade/core";
      import { defineGame } from "@tick-arcade/core/engine";

      const level = peach.parseLevel(${JSON.stringify(STROLL)});
      const game = createGame(peach, { seed: 7, levels: [level], rules: { enemyFacing: "left" } });
      while (game.phase === "playing") game.step({ buttons: Button.Right });
      const starTicks: number = game.status.starTicks;
      // @ts-expect-error: the types know each game's own fields
      game.status.cookies;
      console.log(game.status.phase, starTicks, prove(peach, level).verdict, typeof defineGame);
    `,
  });
  await must(folder, join(ROOT, "node_modules/.bin/tsc"));
  expect(await must(folder, process.execPath, "main.js")).toBe("won 0 beatable function\n");
});

const LEARNER = `
  import { writeFileSync } from "node:fs";
  import { createEnvironment } from "@tick-arcade/bots";
  const { default: mod } = await import(process.argv[2]);
  writeFileSync("level.txt", mod.campaign()[0].text);
  const environment = createEnvironment(mod);
  environment.reset(1);
  const { observation } = environment.step(0);
  const { channels } = environment.observationSpace;
  console.log(channels.at(-1), observation.length > 0);`;

test.each([
  ["hopper.js", "hoppers", "hopper", "hopRestTicks=9"],
  ["freeze.js", "freeze", "freeze-gift", "freezeSeconds=2"],
])(
  "from the installed packages, %s works in every command and the environment",
  async (file, mod, kind, rule) => {
    const folder = await emptyProjectWith(
      ...["tick-arcade", "tick-arcade-core", "tick-arcade-bots"].map(tarball),
    );
    writeFiles(folder, { [file]: readFileSync(join(ROOT, "docs/examples", file)), "learner.js": LEARNER });
    const program = join(folder, "node_modules/.bin/arcade");
    const arcade = async (args) => JSON.parse(await must(folder, program, ...args.split(" "), "--json"));

    expect(await must(folder, process.execPath, "learner.js", `./${file}`)).toBe(`${kind} true\n`);
    const { summary } = await arcade(
      `sim ${file} --bot expert --games 1 --rule ${rule} --sync-test --record runs`,
    );
    expect(summary.won).toBe(1);
    expect(await arcade(`check level.txt --game ${file} --record runs`)).toMatchObject([
      { verdict: "beatable" },
    ]);

    const session = play([file, "--record", "runs/played.json"], { folder, program });
    await session.sees("Score");
    session.send(Key.right);
    const before = session.output().length;
    await expect.poll(() => session.output().length).toBeGreaterThan(before);
    session.send("qq");
    await session.endsRestored(0);

    expect(await arcade(`replay runs --game ${file}`)).toMatchObject(
      Array(3).fill({ ok: true, mods: [mod] }),
    );
    expect((await run(program, ["replay", "runs"], { cwd: folder })).stderr).toContain(
      `needs the mod "${mod}"`,
    );
  },
);
