import { readFileSync } from "node:fs";
import {
  Button,
  decodeReplay,
  encodeReplay,
  pacmen,
  peach,
  runOf,
  stars,
  verifyReplay,
} from "@tick-arcade/core";
import { extendGame } from "@tick-arcade/core/engine";
import { describeRoom } from "@tick-arcade/net";
import { expect, test } from "vitest";
import { masher, Network } from "./support/network.mjs";
import { eventsIn, tally } from "./support/storm.mjs";

const wall = "#".repeat(32);
const levelOf = (row) =>
  peach.parseLevel(
    [wall, ...[...Array(29).fill(""), row].map((text) => `#${text.padEnd(30)}#`), wall].join("\n"),
  );
const holding = (buttons) => ({ peek: () => ({ buttons }), take: () => ({ buttons }) });
const stepsOf = ({ room }) => room.match?.recorder.steps ?? 0;
const fileOf = ({ room }) => encodeReplay(room.match.recorder.toReplay());
const modes = (...peers) => peers.map(({ room }) => room.state.mode);
const words = ({ room }) => describeRoom(room.state).text;
const CALM = runOf(peach, { levels: [levelOf(" @                          F")] });
const wanderer = (seed) => masher(seed, { ...peach, buttons: Button.Left | Button.Jump });

async function playing(run = CALM, hostOptions = {}, guestOptions = {}) {
  const net = new Network({ delayMs: 60, jitterMs: 10 });
  const host = net.host(run, { name: "Ada", input: wanderer(1), ...hostOptions });
  const guest = net.join(host, { name: "Bo", input: wanderer(2), ...guestOptions });
  await net.until(() => guest.room.state.mode === "lobby");
  host.room.proceed();
  guest.room.proceed();
  await net.until(() => stepsOf(guest) > 20);
  return { net, host, guest };
}

/** Plays on a little, ends the run, and finds one replay on every side. */
async function finish(net, first, ...others) {
  const steps = stepsOf(first);
  await net.until(() => stepsOf(first) > steps + 20 && stepsOf(others[0]) > steps + 20);
  first.room.end();
  await net.until(() => first.room.state.isAgreed && others.every(({ room }) => room.state.isOver));
  for (const other of others) expect(fileOf(other)).toBe(fileOf(first));
}

/** A member who says whatever the test likes. */
function stranger(net, { room }) {
  const socket = net.connect(room.id);
  const heard = {
    roster: undefined,
    closed: undefined,
    send: (message) => socket.send(`p${JSON.stringify(message)}`),
    socket,
  };
  socket.addEventListener("message", ({ data }) => {
    if (data[0] === "r") heard.roster = JSON.parse(data.slice(1));
  });
  socket.addEventListener("close", ({ reason }) => (heard.closed ??= reason));
  socket.send(`j${JSON.stringify({ protocol: 1, secret: "ab".repeat(16) })}`);
  net.run(300);
  return heard;
}

test("a lobby shows both names and the round trip, and play waits for both", async () => {
  const net = new Network({ delayMs: 50 });
  const host = net.host(runOf(pacmen), { name: " Ada " });
  net.run(200);
  expect(words(host)).toBe("Send the invitation to a friend.");
  const guest = net.join(host, { name: "<b>".repeat(20) });
  guest.room.proceed();
  net.run(1000);
  guest.room.proceed();
  net.run(1000);
  expect(host.room.state).toMatchObject({
    mode: "lobby",
    seat: 0,
    names: ["Ada", "<b>".repeat(8)],
    ready: [false, true],
  });
  expect(Math.abs(host.room.state.roundTripMs - 110)).toBeLessThan(15);
  host.room.proceed();
  await finish(net, guest, host);
  expect(host.room.state).toMatchObject({ wasEnded: true, isPoor: false });
});

test("a slow connection is explained", async () => {
  const { net, host } = await playing();
  net.delayMs = 400;
  net.run(4000);
  expect(words(host)).toMatch(/connection is slow/);
});

test("either pauses, either goes on, and a pause beats going on", async () => {
  const { net, host, guest } = await playing();
  guest.room.pause();
  net.run(500);
  const steps = stepsOf(host);
  net.run(5000);
  expect([modes(host, guest), words(host), stepsOf(host)]).toEqual([
    ["paused", "paused"],
    "Bo paused the game.",
    steps,
  ]);
  host.room.proceed();
  net.run(500);
  host.room.pause();
  guest.room.pause();
  net.run(500);
  expect([host, guest].map(({ room }) => room.state.pausedBy)).toEqual([0, 0]);
  guest.room.togglePause();
  await finish(net, host, guest);
});

test("a hidden page is told of, keeps its line with no frames, and plays on when it is back", async () => {
  const { net, host, guest } = await playing();
  guest.isHidden = true;
  guest.room.setHidden(true);
  net.run(9000);
  expect([words(host), host.room.state.canGoOn]).toEqual(["Bo has switched away from the game.", false]);
  net.run(30_000);
  expect(host.room.state).toMatchObject({ awaited: "hidden", canGoOn: true });
  guest.isHidden = false;
  guest.room.setHidden(false);
  await finish(net, host, guest);
});

test.each(["host", "guest"])(
  "the %s reloads with an old copy of its seat, and joins at the present",
  async (who) => {
    const { net, ...peers } = await playing();
    const stayer = peers[who === "host" ? "guest" : "host"];
    const kept = peers[who].room.keep();
    net.run(8000);
    const steps = stepsOf(stayer);
    const back = net.reload(peers[who], kept);
    await net.until(() => stepsOf(back) >= steps, 1000);
    expect(back.room.state.seat).toBe(who === "host" ? 0 : 1);
    await finish(net, stayer, back);
  },
);

test("both reload while the relay is down, and a watcher who is first back gets no seat", async () => {
  const { net, host, guest } = await playing();
  const watcher = net.join(host);
  net.run(1000);
  const kept = [host.room.keep(), guest.room.keep()];
  net.killRelay();
  net.run(100);
  expect(host.room.state).toMatchObject({ mode: "waiting", awaited: "relay" });
  for (const { room } of [host, guest]) room.close();
  net.startRelay();
  net.run(3000);
  const newHost = net.reload(host, kept[0]);
  net.run(15_000);
  await finish(net, newHost, net.reload(guest, kept[1]), watcher);
  expect(watcher.room.state.seat).toBeUndefined();
});

test("a seat that is opened twice goes to the later page", async () => {
  const { net, host, guest } = await playing();
  const second = net.join(host, { kept: guest.room.keep() });
  net.run(500);
  expect(guest.room.state.problem.kind).toBe("replaced");
  await finish(net, host, second);
});

test.each(["cut", "hidden"])(
  "the bot stands in for a host who is %s, and gives the seat back",
  async (how) => {
    const { net, host, guest } = await playing();
    if (how === "cut") host.stalledUntil = net.time + 20_000;
    else host.room.setHidden(true);
    await net.until(() => guest.room.state.canGoOn);
    const steps = stepsOf(guest);
    guest.room.goOnWith(wanderer(3));
    net.run(6000);
    expect([stepsOf(guest) > steps + 100, words(guest)]).toEqual([true, "The bot plays until Ada returns."]);
    host.room.setHidden(false);
    await net.until(() => !guest.room.state.hasStandIn);
    await finish(net, guest, host);
  },
);

test("a watcher joins at the present, sees each event once, and follows the guest when the host leaves", async () => {
  const { net, host, guest } = await playing();
  net.run(5000);
  const watcher = net.join(host);
  await net.until(() => stepsOf(watcher) > 0, 1000);
  const before = eventsIn(peach, watcher.room.match.recorder.toReplay()).length - watcher.events.length;
  net.join(host);
  net.run(3000);
  expect(watcher.room.state).toMatchObject({ mode: "playing", names: ["Ada", "Bo"], watchers: 2 });
  expect(stepsOf(host) - stepsOf(watcher)).toBeLessThan(10);
  const happened = eventsIn(peach, watcher.room.match.recorder.toReplay());
  expect(tally(happened.slice(before), watcher.events)).toEqual({ missed: 0, extra: [] });
  host.room.leave();
  await net.until(() => guest.room.state.canGoOn, 500);
  guest.room.goOnWith(wanderer(3));
  net.run(3000);
  guest.room.end();
  await net.until(() => watcher.room.state.isOver);
  expect(fileOf(watcher)).toBe(fileOf(guest));
});

test("a rematch starts when both ask, in the same room, for the watchers too", async () => {
  const { net, host, guest } = await playing(CALM, { nextRun: async (last) => ({ ...last, seed: 77 }) });
  const watcher = net.join(host);
  await finish(net, host, guest, watcher);
  guest.room.rematch();
  net.run(500);
  expect(words(host)).toBe("Bo wants a rematch.");
  host.room.rematch();
  await net.until(() => !guest.room.state.isOver && !watcher.room.state.isOver);
  await finish(net, guest, host, watcher);
  expect(decodeReplay(fileOf(watcher)).seed).toBe(77);
});

test("own levels, titles and rules travel, and levels are added as the run goes, through cuts", async () => {
  const short = (number) => levelOf(` @${" ".repeat(2 + (number % 3))}F`);
  const [rule, { default: usual }] = Object.entries(peach.rules).find(([name]) => name === "lives");
  const run = { ...runOf(peach, { levels: [short(1)], rules: { [rule]: usual + 1 } }), titles: ["Mine"] };
  const side = {
    input: holding(Button.Right),
    onFrame: ({ room }) => room.confirm(),
    makeLevel: async (_, number) => short(number),
  };
  const { net, host, guest } = await playing(run, { ...side, terms: { addsLevels: true } }, side);
  const watcher = net.join(host);
  for (let level = 3; level < 12; level++) {
    await net.until(() => host.room.match.recorder.game.level >= level);
    net.run(7 * level);
    [host, guest][level % 2].line.cut();
  }
  await finish(net, host, guest, watcher);
  expect(guest.room.match.game.options.levels[0].title).toBe("Mine");
  expect([guest.room.match.recorder.game.lives, guest.matches]).toEqual([usual + 1, 1]);
  expect(verifyReplay(peach, decodeReplay(fileOf(guest))).ok).toBe(true);
});

test("play waits for a level that cannot be made, and says why", async () => {
  const net = new Network();
  const makeLevel = () => Promise.reject(new Error("no level was found"));
  const ready = { onFrame: ({ room }) => room.proceed() };
  const host = net.host(CALM, { ...ready, makeLevel, terms: { addsLevels: true } });
  net.join(host, ready);
  await net.until(() => host.room.state.note && host.room.state.mode === "waiting");
  expect(words(host)).toBe("The next level is not ready. No level was found.");
});

test("why a level could not be made is no longer told once the side that makes them is back", async () => {
  const makeLevel = async () => peach.parseLevel(CALM.levels[0]);
  const { net, host, guest } = await playing(
    runOf(peach, { levels: [levelOf(" @                 F")] }),
    { makeLevel, terms: { addsLevels: true } },
    { input: holding(Button.Right), onFrame: ({ room }) => room.confirm() },
  );
  const kept = host.room.keep();
  host.room.leave();
  await net.until(() => guest.room.state.canGoOn);
  guest.room.goOnWith(holding(0));
  await net.until(() => guest.room.state.note);
  net.join(host, { makeLevel, kept });
  await net.until(() => !guest.room.state.hasStandIn);
  expect(guest.room.state.note).toBeUndefined();
});

test("Retry in the lobby neither makes ready nor costs a life", async () => {
  const net = new Network();
  const host = net.host(runOf(pacmen));
  const guest = net.join(host);
  await net.until(() => guest.room.state.mode === "lobby" && !host.room.state.awaited);
  for (const { room } of [host, guest]) room.retry();
  expect(host.room.state.ready).toEqual([false, false]);
  for (const { room } of [host, guest]) room.proceed();
  await net.until(() => stepsOf(host) > 20);
  expect(host.events.map(({ type }) => type)).not.toContain("retry");
});

test("copies that come to differ stop, each with both replays", async () => {
  const drifting = (by) =>
    extendGame(stars, {
      name: "drift",
      maxPlayers: 2,
      systems: [
        {
          name: "drift",
          after: "move",
          run(world) {
            if (world.tick === 100) world.score += by;
          },
        },
      ],
    });
  const [mine, theirs] = [drifting(1), drifting(2)];
  const { net, host, guest } = await playing(runOf(mine), { gameOf: () => mine }, { gameOf: () => theirs });
  const theirReplays = () => [host, guest].map(({ room }) => room.state.problem?.theirReplay);
  await net.until(() => theirReplays().every(Boolean), 5000);
  expect([host, guest].map(({ room }) => room.state.problem.kind)).toEqual(["mismatch", "mismatch"]);
  expect(theirReplays()).toEqual([fileOf(guest), fileOf(host)]);
});

test("one who lacks the mod is refused, and the seat goes to the next", async () => {
  const modded = extendGame(stars, { name: "extra", maxPlayers: 2 });
  const net = new Network();
  const host = net.host(runOf(modded), { gameOf: () => modded });
  const plain = net.join(host);
  net.run(500);
  expect(words(plain)).toBe("The run is of stars with extra, and both sides must have just that.");
  expect(words(host)).toMatch(/could not play.*stars with extra/);
  const able = net.join(host, { gameOf: () => modded });
  net.run(500);
  expect(able.room.state).toMatchObject({ mode: "lobby", seat: 1 });
});

test("a guest refuses a host of another version", async () => {
  const net = new Network();
  const older = (socket) => ({
    ...socket,
    send: (text) => socket.send(text.replace(/"version":"[\d.]+"/, '"version":"0.1.9"')),
  });
  const host = net.host(CALM, { connect: (room) => older(net.connect(room)) });
  const guest = net.join(host);
  net.run(500);
  expect(guest.room.state.problem).toEqual({
    kind: "other-version",
    message: expect.stringMatching(/0\.1\.9/),
  });
  expect(host.room.state).toMatchObject({ mode: "lobby", note: guest.room.state.problem.message });
});

test.each([
  [["in", [0, ["left"]]], /"in" is malformed/],
  [["status", { name: "x".repeat(99) }], /"status" is malformed at name/],
  [["level", { number: 2, text: "#" }], /takes none/],
  [["run", { round: 9, terms: {}, fingerprint: "", replay: "" }], /out of turn/],
  [["__proto__"], /no known type/],
])("a guest who sends %j is put out with the reason, and the room goes on", async (message, reason) => {
  const net = new Network();
  const host = net.host(CALM);
  const bad = stranger(net, host);
  const standing = { round: 0, steps: 0, levels: 0, hash: "", fingerprint: "" };
  bad.send(["hello", { meeting: bad.roster.meeting, version: peach.coreVersion, standing }]);
  bad.send(message);
  net.run(300);
  expect(bad.closed).toMatch(reason);
  const guest = net.join(host);
  net.run(500);
  expect(modes(host, guest)).toEqual(["lobby", "lobby"]);
});

test("a seat kept in version 1 opens, and a damaged one is refused", () => {
  const kept = readFileSync(new URL("samples/seat-1.json", import.meta.url), "utf8");
  const link = { room: { id: JSON.parse(kept).room } };
  const back = new Network().join(link, { kept });
  expect([back.room.state.seat, stepsOf(back)]).toEqual([0, 60]);
  expect(() => new Network().join(link, { kept: kept.slice(0, -9) })).toThrow(/damaged/);
});

test("the host changes the run in the lobby, and the guest stays seated and ready", async () => {
  const net = new Network({ delayMs: 60, jitterMs: 10 });
  const host = net.host(CALM, { name: "Ada", input: wanderer(1) });
  const guest = net.join(host, { name: "Bo", input: wanderer(2) });
  await net.until(() => guest.room.state.mode === "lobby");
  guest.room.proceed();
  guest.room.changeRun(runOf(stars));
  host.room.changeRun(runOf(peach), { label: "campaign" });
  await net.until(() => guest.room.match.terms.label === "campaign" && host.room.state.ready[1]);
  expect(modes(host, guest)).toEqual(["lobby", "lobby"]);
  host.room.proceed();
  host.room.changeRun(CALM);
  await finish(net, host, guest);
  expect(decodeReplay(fileOf(guest)).levels).toEqual(runOf(peach).levels);
});
