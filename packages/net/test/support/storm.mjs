// One seeded run over a bad network, and what must hold at its end.
import { createPlayback, createRandom, encodeReplay, runOf, verifyReplay } from "@tick-arcade/core";
import { GAMES_FOR_TWO, masher, Network } from "./network.mjs";

const keyOf = ({ type, id, kind }) => `${type} ${id} ${kind}`;

/** Plays through delay to 400 ms, jitter, stalls, cuts, a killed relay and pauses, with clocks 1% apart. */
export async function storm(seed, seconds) {
  const random = createRandom(seed);
  const definition = GAMES_FOR_TWO[seed % GAMES_FOR_TWO.length];
  const delayMs = random(401);
  const net = new Network({ seed, delayMs, jitterMs: random(Math.min(delayMs, 80) + 1), stepMs: 8 });
  const sideOf = (seat) => ({
    input: masher(2 * seed + seat, definition),
    clockRate: seat === seed % 2 ? 1.01 : 1,
    delayMs: [0, 20, 100][random(3)],
    onFrame({ room }) {
      if (room.state.mode === "prompt") room.confirm();
      else if (random(20) === 0) room.proceed();
      else if (random(400) === 0) room.pause();
    },
  });
  const startLevel = 1 + random(definition.campaign().length);
  const levels = definition.campaign().slice(startLevel - 1, startLevel + 1);
  const terms = { maxTicks: seconds * definition.ticksPerSecond };
  const host = net.host(runOf(definition, { seed, levels }), { ...sideOf(0), terms });
  const players = [host, net.join(host, sideOf(1))];

  for (let troubles = 0; troubles < seconds && !host.room.state.isOver; troubles++) {
    const tick = host.room.match.recorder.game.tick + 1 + random(1.5 * definition.ticksPerSecond);
    await net.until(() => host.room.match.recorder.game.tick >= tick || host.room.state.isOver);
    const [peer, trouble] = [players[random(2)], random(12)];
    if (trouble < 5) peer.stalledUntil = net.time + random(2500);
    else if (trouble < 10) peer.line.cut(trouble === 9);
    else if (trouble === 10) {
      net.killRelay();
      net.run(random(1000));
      net.startRelay();
    }
  }
  await net.until(() => players.every(({ room }) => room.state.isAgreed || room.state.problem), 120_000);

  const replays = players.map(({ room }) => room.match.recorder.toReplay());
  const happened = eventsIn(definition, replays[0]);
  const tallies = players.map(({ events }) => tally(happened, events));
  return {
    problems: players.flatMap(({ room }) => room.state.problem ?? []),
    isSame: encodeReplay(replays[0]) === encodeReplay(replays[1]) && verifyReplay(definition, replays[0]).ok,
    events: 2 * happened.length,
    missed: tallies[0].missed + tallies[1].missed,
    /** Events that were shown more often than they happened, but for one's own moves. */
    untrue: tallies.flatMap(({ extra }, seat) => extra.filter((event) => !happened.own[seat].has(event.id)))
      .length,
    /** One's own moves that were shown on a guess, which a correction or a cut then undid. */
    undone: tallies[0].extra.length + tallies[1].extra.length,
  };
}

/** Every event of a replay, and the ids that each seat's player had. */
export function eventsIn(definition, replay) {
  const playback = createPlayback(definition, replay);
  const events = Object.assign([], { own: [new Set(), new Set()] });
  while (playback.step()) {
    events.push(...playback.game.events.map((event) => ({ ...event })));
    playback.game.forEachEntity(({ player, id }) => events.own[player]?.add(id));
  }
  return events;
}

export function tally(happened, shown) {
  const left = new Map();
  for (const key of happened.map(keyOf)) left.set(key, (left.get(key) ?? 0) + 1);
  const extra = shown.filter((event) => {
    const count = left.get(keyOf(event));
    if (count) left.set(keyOf(event), count - 1);
    return !count;
  });
  return { missed: [...left.values()].reduce((sum, count) => sum + count, 0), extra };
}
