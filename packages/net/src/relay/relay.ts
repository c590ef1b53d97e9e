import * as v from "valibot";
import { idOf, Key } from "../wire/identity.ts";
import { BadMessage, check, parseJson } from "../wire/message.ts";
import { Joining, RELAY_LIMITS, RELAY_PROTOCOL, RelayClose, Tag } from "../wire/relay-protocol.ts";
import { type RelayLine, RelayRoom } from "./relay-room.ts";

/** What a message counts for at the least, against the rate. */
const LEAST_BYTES = 1024;
/** A newcomer has so many beats to say who it is. */
const BEATS_TO_JOIN = 3;
const Versioned = v.object({ protocol: v.number() });

/** What a relay needs from its server. */
export interface RelayOptions {
  /** The time, in milliseconds. */
  now(): number;
  readonly limits?: Partial<typeof RELAY_LIMITS>;
}

/** Passes messages within rooms. It runs no game, and knows nothing but who is connected. */
export interface Relay {
  /** How many rooms have someone in them. */
  readonly rooms: number;
  /** Takes a connection to a room. Tell the result of each message, and of the connection's end. */
  accept(room: string, line: RelayLine): { receive(text: string): void; closed(): void };
  /** Call every `BEAT_MS`. */
  beat(): void;
}

/** Makes a relay, for any server of WebSockets. */
export function createRelay({ now, limits: given }: RelayOptions): Relay {
  const limits = { ...RELAY_LIMITS, ...given };
  const rooms = new Map<string, RelayRoom>();
  const beats = new Set<() => void>();

  function accept(name: string, line: RelayLine) {
    const member = { id: "", send, close };
    let room: RelayRoom | undefined;
    let allowance = limits.burstBytes;
    let lastAt = now();
    let beatsWaited = 0;
    let isBehind = false;

    function send(text: string): void {
      isBehind ||= line.backlog > limits.backlogBytes;
      if (!isBehind) line.send(text);
    }

    // A reader is dropped here and not in `send`, so that a room never changes while it is being told something.
    function beat(): void {
      if (isBehind) close(RelayClose.behind, "the connection fell too far behind");
      else if (room) send(Tag.beat);
      else if (++beatsWaited >= BEATS_TO_JOIN)
        close(RelayClose.behind, "the connection never joined its room");
    }

    function close(code: number, reason: string): void {
      line.close(code, reason);
      closed();
    }

    function closed(): void {
      if (!beats.delete(beat) || !room) return;
      room.remove(member);
      if (room.isEmpty) rooms.delete(name);
    }

    function spend(bytes: number): void {
      const time = now();
      const earned = ((time - lastAt) * limits.bytesPerSecond) / 1000;
      allowance = Math.min(allowance + earned, limits.burstBytes) - Math.max(bytes, LEAST_BYTES);
      lastAt = time;
      if (bytes > limits.messageBytes) throw new BadMessage(`a message is over ${limits.messageBytes} bytes`);
      if (allowance < 0)
        throw new BadMessage(`messages came at over ${limits.bytesPerSecond} bytes a second`);
    }

    function join(text: string): void {
      if (text[0] !== Tag.join || text.length > LEAST_BYTES)
        throw new BadMessage("the first message must join");
      const json = parseJson(text.slice(1));
      if (check(Versioned, json, "the first message").protocol !== RELAY_PROTOCOL) {
        throw new BadMessage("the relay is of another version of Tick Arcade");
      }
      const { secret, guest } = check(Joining, json, "the first message");
      member.id = idOf(secret);
      const wanted = rooms.get(name) ?? new RelayRoom(name);
      if (wanted.isEmpty && rooms.size >= limits.rooms) {
        close(RelayClose.full, `the relay is at its limit of ${limits.rooms} rooms`);
      } else if (wanted.isNewWatcher(member.id) && wanted.watchers.length >= limits.watchers) {
        close(RelayClose.full, `the room is at its limit of ${limits.watchers} watchers`);
      } else {
        room = wanted;
        room.add(member, guest);
        rooms.set(name, room);
      }
    }

    function obey(within: RelayRoom, text: string): void {
      const [tag] = text;
      if (tag === Tag.player) within.toPlayer(member, text);
      else if (tag === Tag.watchers) within.toWatchers(member, text);
      else if (tag === Tag.meet) within.meet(member);
      else if (member.id !== name) throw new BadMessage("a message is of no type that a guest may send");
      else if (tag === Tag.seat)
        within.seat(check(v.optional(Key), text.slice(1) || undefined, "a guest's id"));
      else if (tag === Tag.eject) within.eject(text.slice(1, 120).replace(/[^ -~]/g, "?"));
      else throw new BadMessage("a message is of no known type");
    }

    function receive(text: string): void {
      if (!beats.has(beat)) return;
      try {
        spend(text.length);
        if (room) obey(room, text);
        else join(text);
      } catch (error) {
        if (!(error instanceof BadMessage)) throw error;
        close(RelayClose.refused, error.message);
      }
    }

    beats.add(beat);
    return { receive, closed };
  }

  return {
    accept,
    get rooms() {
      return rooms.size;
    },
    beat() {
      for (const beat of beats) beat();
    },
  };
}
