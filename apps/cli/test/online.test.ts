import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Button, decodeReplay } from "@tick-arcade/core";
import { RELAY_LIMITS, socketAddress } from "@tick-arcade/net";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { Key, play } from "./play/session.ts";
import { ARCADE, arcade, scratch } from "./support/arcade.ts";
import { startDelayProxy } from "./support/delay-proxy.ts";
import { startServer } from "./support/server.ts";

/** Starts a command that keeps its seat in the folder. `link` is its first line. */
function start(args, folder) {
  const env = { ...process.env, XDG_STATE_HOME: folder };
  const child = spawn(process.execPath, [ARCADE, ...args.split(" ")], { cwd: folder, env });
  onTestFinished(() => void child.kill("SIGKILL"));
  const side = { child, stderr: "", code: once(child, "close").then(([code]) => code) };
  child.stderr.on("data", (text) => (side.stderr += text));
  side.link = Promise.race([once(child.stdout, "data"), side.code]).then(
    (data) => String(data).split("\n")[0],
  );
  return side;
}

/** Waits until so many sides have kept a run that has begun. */
function begun(folder, sides) {
  const seats = join(folder, "tick-arcade/seats");
  const ticksIn = (name) =>
    decodeReplay(JSON.parse(readFileSync(join(seats, name), "utf8")).run.replay).result.ticks;
  return expect
    .poll(() => readdirSync(seats).filter((name) => name.endsWith(".json") && ticksIn(name) > 0).length)
    .toBe(sides);
}

async function expectOneReplay(folder, sides, files) {
  for (const side of sides) expect(await side.code, side.stderr).toBe(0);
  const [first, ...others] = files.map((file) => readFileSync(join(folder, file), "utf8"));
  for (const other of others) expect(other).toBe(first);
  expect((await arcade(`replay ${files[0]}`, folder)).code).toBe(0);
  return decodeReplay(first);
}

test("two bots play to the host's last tick, and record the same replay", async () => {
  const folder = scratch();
  const { url } = await startServer([], folder);
  const host = start(
    `host stars --relay ${url} --bot random --seed 5 --max-ticks 60 --record a.json`,
    folder,
  );
  expect(await host.link).toMatch(new RegExp(`^${url}#/join/[0-9a-f]{32}$`));
  const guest = start(`join ${await host.link} --bot expert --record b.json`, folder);
  expect(await expectOneReplay(folder, [host, guest], ["a.json", "b.json"])).toMatchObject({
    seed: 5,
    result: { ticks: 60 },
  });
  expect(readdirSync(join(folder, "tick-arcade/seats"))).toEqual([]);
});

test("the relay serves its own pages, listed sites and clients with no origin, and tells where it is", async () => {
  const server = await startServer(["--origin", "https://games.example/arcade/"], scratch());
  const answerTo = async (origin, message = `j{"protocol":1,"secret":"${"a".repeat(32)}"}`) => {
    const socket = new WebSocket(socketAddress(server.url, "b".repeat(32)), { origin });
    socket.on("open", () => socket.send(message)).on("error", () => {});
    const answer = await new Promise((heard) =>
      socket.on("message", () => heard("served")).on("close", (code, why) => heard(`${code} ${why}`)),
    );
    socket.terminate();
    return answer;
  };
  for (const origin of [undefined, server.url.slice(0, -1), "https://games.example"])
    expect(await answerTo(origin)).toBe("served");
  for (const origin of ["https://other.example", "null"])
    expect(await answerTo(origin)).toMatch(/^4000 .*--origin/);
  expect(await answerTo(undefined, "x".repeat(RELAY_LIMITS.messageBytes + 1))).toMatch(/^1009/);
  expect(JSON.parse((await server.get("/relay.json")).text)).toEqual({ relay: "./", addresses: [] });
});

test.each([
  ["host stars --bot idle", /--relay/],
  ["host stars --relay ftp://localhost --bot idle", /takes the address/],
  ["host stars --relay localhost:1", /give --bot/],
  ["join nonsense --bot idle", /not an invitation/],
  ["serve --origin games.example", /a site's address/],
])("arcade %s is refused in one line", async (args, message) => {
  const { code, stdout, stderr } = await arcade(args, scratch());
  expect([code, stdout, stderr.trim().split("\n").length]).toEqual([2, "", 1]);
  expect(stderr).toMatch(message);
});

test("a run goes on through delay, a killed relay and a killed host, with a watcher", {
  tags: "full",
}, async () => {
  const folder = scratch();
  const server = await startServer([], folder);
  const relay = await startDelayProxy(server.port, 35);
  const host = start(`host pacmen --relay ${relay} --bot expert --seed 2 --max-ticks 900`, folder);
  const link = await host.link;
  const guest = start(`join ${link} --bot random --record b.json`, folder);
  await begun(folder, 2);
  const watcher = start(`join ${link} --bot idle --record c.json`, folder);
  await expect.poll(() => watcher.stderr).toMatch(/watching/);
  await server.stop("SIGKILL");
  await expect.poll(() => guest.stderr).toMatch(/no connection to the relay/);
  await startServer(["--port", server.port], folder);
  await sleep(5000);
  host.child.kill("SIGKILL");
  await host.code;
  const back = start(`join ${link} --bot expert --record a.json`, folder);
  await expectOneReplay(folder, [back, guest, watcher], ["a.json", "b.json", "c.json"]);
  expect(guest.stderr).not.toMatch(/The bot plays/);
});

test("a terminal joins a bot, pauses, goes on with a stand-in when it has gone, and ends", {
  tags: "full",
}, async () => {
  const folder = scratch();
  const { url } = await startServer([], folder);
  const host = start(`host pacmen --relay ${url} --bot idle --name Robo --seed 3`, folder);
  const env = { XDG_STATE_HOME: folder };
  const terminal = play([await host.link, "--record", "b.json"], { folder, env, subcommand: "join" });
  await terminal.sees(/You are P2.*Ping \d+ ms/);
  terminal.send("a");
  await sleep(300);
  terminal.send("p");
  await expect.poll(() => host.stderr).toMatch(/Player 2 paused the game/);
  host.child.kill("SIGINT");
  await terminal.sees(/Robo has left[\s\S]*B go on with the bot/);
  terminal.send("b");
  await terminal.sees(/The bot plays until Robo returns/);
  terminal.send("p");
  await terminal.sees(/E end run/);
  terminal.send("e");
  await terminal.sees(/Run ended/);
  terminal.send("q");
  await terminal.endsRestored(0);
  const { otherPlayers } = decodeReplay(readFileSync(join(folder, "b.json")));
  expect(otherPlayers[0].inputs.some(([, buttons]) => buttons === Button.Left)).toBe(true);
  expect(host.stderr).toMatch(/To return to your seat/);
});

test("a terminal hosts, shows its link, and plays a rematch with another", { tags: "full" }, async () => {
  const folder = scratch();
  const { url } = await startServer([], folder);
  const env = { XDG_STATE_HOME: folder };
  const host = play(["peach", "--relay", url, "--max-ticks", "20", "--name", "Ada"], {
    folder,
    env,
    subcommand: "host",
  });
  await host.sees(/Send the invitation[\s\S]*#\/join\/\w{32}/);
  const guest = play([host.lines().at(-1).trim(), "--name", "Bo"], { folder, env, subcommand: "join" });
  await host.sees(/P1 {2}Ada \(you\)[\s\S]*P2 {2}Bo, ready/);
  host.send(Key.enter);
  for (const side of [host, guest]) await side.sees(/N rematch/);
  host.send("n");
  await guest.sees(/Ada wants a rematch/);
  guest.send("n");
  await host.sees(/Get ready/);
});

test("when the two games part, both sides fail, and each saves both replays", { tags: "full" }, async () => {
  const mod = `import { stars } from "@tick-arcade/core";
export default { ...stars, maxPlayers: 2, systems: [...stars.systems, (world) => world.tick === 20 && world.score++] };`;
  const folders = [scratch(), scratch({ "mod.mjs": mod })];
  const { url } = await startServer([], folders[0]);
  const host = start(`host stars --relay ${url} --bot idle --max-ticks 3000`, folders[0]);
  const guest = start(`join ${await host.link} --bot idle --game mod.mjs`, folders[1]);
  expect([await host.code, await guest.code], host.stderr + guest.stderr).toEqual([1, 1]);
  const saved = folders.map((folder) =>
    readdirSync(folder)
      .filter((name) => /^room-\w+-t?here\.replay\.json$/.test(name))
      .map((name) => readFileSync(join(folder, name), "utf8")),
  );
  expect(saved[0]).toHaveLength(2);
  expect(saved[0]).toEqual(saved[1].toReversed());
});
