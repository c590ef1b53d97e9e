import * as v from "valibot";
import { Key } from "./identity.ts";
import { list, whole } from "./message.ts";

/** Raised whenever a relay and a member of different releases would misunderstand each other. */
export const RELAY_PROTOCOL = 1;

/** A relay's limits. A player sends at most 80 messages a second, and an hour's run is some 400 KB. */
export const RELAY_LIMITS = {
  rooms: 2000,
  /** In one room. */
  watchers: 16,
  messageBytes: 4 * 2 ** 20,
  /** What one member may send in a second. A message counts as at least 1 KB. */
  bytesPerSecond: 256 * 2 ** 10,
  /** How much of that a member may save up. */
  burstBytes: 16 * 2 ** 20,
  /** How far a member may fall behind in reading. */
  backlogBytes: 8 * 2 ** 20,
};

/** The relay sends something at least this often, so that a member can tell a dead line from a quiet one. */
export const BEAT_MS = 2000;

/** A message to or from the relay is one of these letters, and then its body. */
export const Tag = {
  /** A member's first message: a `Joining`. */
  join: "j",
  /** From a player to the other. The relay does not read it. */
  player: "p",
  /** From the host, or in its absence the guest, to every watcher. The relay does not read it. */
  watchers: "w",
  /** From a player: begin a new meeting. */
  meet: "m",
  /** From the host: the id that has the second seat, or nothing to free it. */
  seat: "s",
  /** From the host: end the guest's connection, with this reason. */
  eject: "e",
  /** From the relay, at every change: a `Roster`. */
  roster: "r",
  /** From the relay, every `BEAT_MS`. */
  beat: "b",
} as const;

/** The codes with which a relay closes a connection. After any other, a member tries again. */
export const RelayClose = { refused: 4000, full: 4001, replaced: 4002, behind: 4003 } as const;

export const Joining = v.object({
  protocol: whole(),
  secret: Key,
  /** The host's word on who has the second seat. */
  guest: v.optional(Key),
});

/** Who is in a room. */
export const Roster = v.object({
  /** Changes whenever either seat's connection does, or a player asks. */
  meeting: whole(),
  guest: v.optional(Key),
  /** Whether each seat's holder is connected. */
  present: v.tuple([v.boolean(), v.boolean()]),
  /** Their ids, in order of arrival. */
  watchers: list(Key, 1000),
  /** How many times someone has begun to watch. */
  arrivals: whole(),
});
export type Roster = v.InferOutput<typeof Roster>;
