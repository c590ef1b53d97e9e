// Online play over a simulated link: `net.mjs [RUNS]`.
import { Button, createGame, createRecorder, encodeReplay, isFinal, runOf } from "@tick-arcade/core";
import { extendGame, systemNames } from "@tick-arcade/core/engine";
import { Match, Rollback } from "@tick-arcade/net";
import { atMost, compare, report } from "../../core/bench/measure.mjs";
import { GAMES_FOR_TWO, masher, Network } from "../test/support/network.mjs";
import { storm } from "../test/support/storm.mjs";

const RUNS = Number(process.argv[2] ?? 1000);
const SECONDS_A_STORM = 4;
const SECONDS_OF_PLAY = 60;
/** The default window, and so the deepest rollback. */
const WINDOW_MS = 300;

const answering = ({ room }) =>
  room.state.mode === "prompt" ? room.confirm() : room.state.mode === "lobby" && room.proceed();
const cpuMs = () => (process.cpuUsage().user + process.cpuUsage().system) / 1000;

async function storms() {
  const sum = { failed: 0, events: 0, missed: 0, untrue: 0, undone: 0 };
  for (let seed = 0; seed < RUNS; seed++) {
    const { problems, isSame, ...counts } = await storm(seed, SECONDS_A_STORM);
    if (problems.length > 0 || !isSame) sum.failed++;
    for (const [name, count] of Object.entries(counts)) sum[name] += count;
  }
  report(`${RUNS} storms: desyncs or unequal replays`, sum.failed, atMost(sum.failed, 0));
  report(
    `  of ${sum.events} events, missed or untrue`,
    sum.missed + sum.untrue,
    atMost(sum.missed + sum.untrue, 0),
  );
  report("  own moves shown early, then undone", sum.undone);
}

/** Plays at a round trip of 150 ms, give or take 30, with clocks 1% apart, a watcher, and rematches to fill the time. */
async function steadyPlay(definition, changesPerSecond) {
  const net = new Network({ delayMs: 75, jitterMs: 30, stepMs: 1 });
  const frames = { played: 0, waited: 0 };
  // A connection counts as poor for seconds after any wait, so this is an upper bound.
  const onFrame = (peer) => {
    answering(peer);
    peer.room.rematch();
    if (peer.room.state.mode === "playing") frames.played++;
    if (peer.room.state.isPoor) frames.waited++;
  };
  const sideOf = (seat) => ({
    input: masher(seat, definition, changesPerSecond),
    clockRate: 1 + seat / 100,
    onFrame,
  });
  const host = net.host(runOf(definition), sideOf(0));
  const players = [host, net.join(host, sideOf(1))];
  net.run(500);
  net.join(host);
  net.run(1000);
  for (const peer of players) peer.sent = peer.received = 0;
  frames.played = frames.waited = 0;
  await net.until(() => net.time >= 1500 + 1000 * SECONDS_OF_PLAY, Number.POSITIVE_INFINITY);
  const bytes = Math.max(...players.flatMap(({ sent, received }) => [sent, received]));
  return { waited: (100 * frames.waited) / frames.played, kilobytes: bytes / SECONDS_OF_PLAY / 1000 };
}

/** The longest times from a key to the first frame that is drawn with it, and to its tick, over every phase of a tick. */
async function inputLag(definition) {
  const longest = { drawn: 0, played: 0 };
  for (let phase = 0; phase < 50; phase += 3) {
    const net = new Network({ seed: phase, delayMs: 75, jitterMs: 30, stepMs: 1 });
    let buttons = 0;
    const input = { peek: () => ({ buttons }), take: () => ({ buttons }) };
    const host = net.host(runOf(definition), { input, predict: true, onFrame: answering });
    net.join(host, { onFrame: answering });
    await net.until(() => host.room.match.game.tick > definition.ticksPerSecond / 2);
    net.run(phase);
    const { game } = host.room.match;
    const drawnX = () =>
      game.entities()[0].x +
      host.frame.alpha * ((host.frame.next ?? game.entities())[0].x - game.entities()[0].x);
    const [x, pressedAt] = [drawnX(), net.time];
    buttons = Button.Right;
    while (drawnX() === x && net.time < pressedAt + 1000) net.run(1);
    longest.drawn = Math.max(longest.drawn, net.time - pressedAt);
    while (game.entities()[0].x === x && net.time < pressedAt + 1000) net.run(1);
    longest.played = Math.max(longest.played, net.time - pressedAt);
  }
  return longest;
}

/** A frame that confirms one wrong guess, plays the whole window again, and looks a tick ahead, on the last level. */
function deepestRollback(definition) {
  const options = { players: 2, startLevel: definition.campaign().length };
  let side;
  let turn = 0;
  const begin = () => {
    const match = new Match(createRecorder(createGame(definition, options)));
    const rollback = new Rollback(match, { seat: 0, input: masher(1, definition), send() {}, predict: true });
    for (let ms = 0; ms < 2 * WINDOW_MS; ms += 50) rollback.frame(50);
    return { match, rollback };
  };
  return () => {
    for (let frame = 0; frame < 20; frame++) {
      if (side?.match.game.phase !== "playing") side = begin();
      side.rollback.receive(["in", [0, [turn++ % 2 ? Button.Left : Button.Right]]]);
      side.rollback.frame(1000 / definition.ticksPerSecond);
    }
    return 20;
  };
}

/** An hour of play, in which lives never run out. */
function anHour(definition) {
  const refill = (world) => {
    world.lives = world.mostLives;
  };
  const systems = [{ name: "refill", before: systemNames(definition)[0], run: refill }];
  const lasting = extendGame(definition, { name: "lasting", maxPlayers: 2, systems });
  const recorder = createRecorder(createGame(lasting, { players: 2 }));
  const players = [0, 1].map((seat) => masher(seat, definition));
  const { game } = recorder;
  for (let step = 0; step < 3600 * definition.ticksPerSecond; step++) {
    recorder.step(
      game.phase === "playing" ? players.map((player) => player.take()) : { buttons: Button.Confirm },
    );
  }
  if (isFinal(game.phase)) throw new Error(`${definition.name} did not last an hour`);
  return recorder;
}

/** The processor time of both sides together, from a reload to play. */
async function rejoin(recorder) {
  const net = new Network();
  const { definition, run } = recorder.game;
  const host = net.host(run, { gameOf: () => definition });
  const guest = net.join(host, host.options);
  net.run(500);
  const keptBy = ({ room }) => {
    const kept = JSON.parse(room.keep());
    return JSON.stringify({ ...kept, run: { ...kept.run, replay: encodeReplay(recorder.toReplay()) } });
  };
  const [stayer, kept] = [net.reload(host, keptBy(host)), keptBy(guest)];
  // The guest's own copy is a few seconds old, as after a crash.
  await net.until(() => stayer.room.match.recorder.steps > recorder.steps + definition.ticksPerSecond / 4);
  const start = cpuMs();
  const back = net.reload(guest, kept);
  await net.until(() => ["playing", "prompt"].includes(back.room.state.mode));
  return { ms: cpuMs() - start, kilobytes: kept.length / 1000 };
}

await storms();
const rollbacks = compare(
  Object.fromEntries(GAMES_FOR_TWO.map((definition) => [definition.name, deepestRollback(definition)])),
);
for (const definition of GAMES_FOR_TWO) {
  console.log(definition.name);
  const lag = await inputLag(definition);
  report("  own input is drawn within, ms", lag.drawn, atMost(lag.drawn, 50));
  report("  and its tick is played within, ms", lag.played, atMost(lag.played, 50));
  const [usual, frantic] = [await steadyPlay(definition, 5), await steadyPlay(definition, 60)];
  report("  frames that wait, %", usual.waited.toFixed(2), atMost(usual.waited, 1));
  report("  traffic, KB a second", usual.kilobytes.toFixed(2), atMost(usual.kilobytes, 3));
  report("  with new keys at every tick", frantic.kilobytes.toFixed(2), atMost(frantic.kilobytes, 3));
  const rollbackMs = rollbacks.time[definition.name] / 1000;
  report("  the deepest rollback, ms", rollbackMs.toFixed(3), atMost(rollbackMs, 2));
  const { ms, kilobytes } = await rejoin(anHour(definition));
  report(`  rejoining an hour (${kilobytes.toFixed(0)} KB), ms`, ms.toFixed(0), atMost(ms, 2000));
}
