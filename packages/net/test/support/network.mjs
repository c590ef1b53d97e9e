// A relay and its members in simulated time, joined by lines that behave as TCP does: late, but in order.
import { createRandom, findGame, games } from "@tick-arcade/core";
import { BEAT_MS, createRelay, hostRoom, joinRoom } from "@tick-arcade/net";

/** A WebSocket frame's header, as a client sends it. */
const FRAMING_BYTES = 6;

export const GAMES_FOR_TWO = Object.values(games).filter(({ maxPlayers }) => maxPlayers >= 2);

/** A player who holds buttons for a while, and clicks now and then. */
export function masher(seed, { buttons, pointer, ticksPerSecond }, changesPerSecond = 5) {
  const random = createRandom(seed);
  let coming = { buttons: 0 };
  return {
    peek: () => coming,
    take() {
      const taken = coming;
      coming = { buttons: taken.buttons };
      if (random(ticksPerSecond) >= changesPerSecond) return taken;
      coming.buttons = random(128) & buttons;
      if (pointer && random(4) === 0) coming.click = { x: random(600), y: random(400) };
      return taken;
    },
  };
}

/** `delayMs` and `jitterMs` are of the whole way from one member to another. */
export class Network {
  time = 0;
  peers = [];
  #lines = new Set();
  #beatAt = 0;

  constructor({ seed = 1, delayMs = 20, jitterMs = 0, stepMs = 4, limits } = {}) {
    Object.assign(this, { delayMs, jitterMs, stepMs, limits, random: createRandom(seed) });
    this.startRelay();
  }

  startRelay() {
    this.relay = createRelay({ now: () => this.time, limits: this.limits });
  }

  killRelay() {
    this.relay = undefined;
    for (const line of this.#lines) line.cut();
  }

  /** A socket. `peer.stalledUntil` holds its traffic back, and `peer.line.cut()` loses what is on its way. */
  connect(room, peer = {}) {
    const listeners = {};
    const [up, down] = [[], []];
    const post = (queue, deliver) => {
      const jitter = this.random(2 * this.jitterMs + 1) - this.jitterMs;
      queue.push({ at: this.time + (this.delayMs + jitter) / 2, deliver });
    };
    const emit = (type, event) => listeners[type]?.(event);
    const hangUp = (code, reason) =>
      post(down, () => {
        this.#lines.delete(line);
        emit("close", { code, reason });
      });
    const count = (way, text) => (peer[way] = (peer[way] ?? 0) + text.length + FRAMING_BYTES);
    const member = this.relay?.accept(room, {
      get backlog() {
        return peer.backlog ?? 0;
      },
      send: (data) => post(down, () => count("received", data) && emit("message", { data })),
      close: hangUp,
    });
    const line = {
      deliver: () => {
        if (this.time < (peer.stalledUntil ?? 0)) return;
        for (const queue of [up, down]) while (queue[0]?.at <= this.time) queue.shift().deliver();
      },
      /** A `silent` cut tells neither end. */
      cut: (silent = false) => {
        up.length = down.length = 0;
        up.push({ at: Number.POSITIVE_INFINITY });
        if (silent) return this.#lines.delete(line);
        if (this.relay) member?.closed();
        down.length = 0;
        hangUp(1006, "");
      },
    };
    this.#lines.add(line);
    peer.line = line;
    if (member) post(down, () => emit("open"));
    else hangUp(1006, "");
    return {
      addEventListener: (type, listener) => (listeners[type] = listener),
      send: (text) => post(up, () => count("sent", text) && member.receive(text)),
      close() {
        post(up, () => member?.closed());
        hangUp(1005, "");
      },
    };
  }

  host(run, options) {
    return this.#add((all) => hostRoom(run, all), options);
  }

  join({ room }, options) {
    return this.#add((all) => joinRoom(room.id, all), options);
  }

  /** The page is loaded again, with nothing but what it had `kept`. */
  reload(peer, kept = peer.room.keep()) {
    peer.room.close();
    return this.join(peer, { ...peer.options, kept });
  }

  /** Lets time pass. */
  run(ms, atEachStep) {
    for (const end = this.time + ms; this.time < end; ) {
      this.time += this.stepMs;
      if (this.time >= this.#beatAt) {
        this.#beatAt += BEAT_MS;
        this.relay?.beat();
      }
      for (const line of this.#lines) line.deliver();
      for (const peer of this.peers) {
        if (this.time < peer.frameAt) continue;
        peer.frameAt += 1000 / 60;
        if (peer.isHidden) continue;
        peer.frame = peer.room.frame((peer.clockRate * 1000) / 60);
        peer.options.onFrame?.(peer);
      }
      atEachStep?.();
    }
  }

  /** Lets time pass, and promises settle, until something holds. */
  async until(holds, mostMs = 60_000) {
    for (const end = this.time + mostMs; !holds(); await undefined) {
      if (this.time > end)
        throw new Error(`not by ${mostMs} ms: ${JSON.stringify(this.peers.map((peer) => peer.room.state))}`);
      this.run(40);
    }
  }

  #add(open, options = {}) {
    const { clockRate = 1 } = options;
    const peer = { options, clockRate, frameAt: this.time + this.random(16), events: [], matches: 0 };
    peer.room = open({
      connect: (room) => this.connect(room, peer),
      now: () => this.time * clockRate,
      gameOf: ({ game }) => findGame(game),
      input: { peek: () => ({}), take: () => ({}) },
      countdownMs: 100,
      onMatch: () => peer.matches++,
      onEvents: (events) => peer.events.push(...events.map((event) => ({ ...event }))),
      ...options,
    });
    this.peers.push(peer);
    return peer;
  }
}
