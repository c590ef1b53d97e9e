import * as v from "valibot";
import { Packed } from "../rollback/input.ts";
import { ROLLBACK_MESSAGES } from "../rollback/rollback.ts";
import { list, type MessageOf, text, whole } from "../wire/message.ts";

/** The longest name, in UTF-16 units. */
export const MAX_NAME_LENGTH = 24;
export const LONGEST_REASON = 300;

const Name = text(MAX_NAME_LENGTH);
const Seat = v.picklist([0, 1]);
const Hash = text(16);

/** A run as it is sent and kept: a replay, and what a replay leaves out. */
export const RunRecord = v.object({
  /** Counts the room's runs, from 1. */
  round: whole(1),
  terms: v.object({
    maxTicks: v.optional(whole(1)),
    addsLevels: v.optional(v.boolean()),
    label: v.optional(text(200)),
    isRematch: v.optional(v.boolean()),
  }),
  hadStandIn: v.optional(v.boolean(), false),
  fingerprint: Hash,
  titles: v.optional(list(text(1000), 10_000)),
  /** The text of a replay file. */
  replay: v.string(),
});
export type RunRecord = v.InferOutput<typeof RunRecord>;

/** How far a side's confirmed run has come. Round 0 is no run at all. */
export const Standing = v.object({
  round: whole(),
  steps: whole(),
  levels: whole(),
  hash: Hash,
  fingerprint: Hash,
});
export type Standing = v.InferOutput<typeof Standing>;

/** All that a player has to say besides its inputs. It is sent whole at each change, so none can be missed. */
const Status = v.object({
  name: Name,
  isHidden: v.boolean(),
  /** The round that the rest is about. */
  round: whole(),
  isReady: v.boolean(),
  /** It will make no more inputs in this round. */
  hasEnded: v.boolean(),
  wantsRematch: v.boolean(),
  /** Either may change it, and the higher count stands. */
  pause: v.object({ count: whole(), by: v.optional(Seat) }),
});
export type Status = v.InferOutput<typeof Status>;

const AddedLevel = v.object({ number: whole(1), text: v.string() });
export type AddedLevel = v.InferOutput<typeof AddedLevel>;

/** From one player to the other. `hello` and `bye` keep their shape in every version. */
export const PLAYER_MESSAGES = {
  ...ROLLBACK_MESSAGES,
  hello: v.object({ meeting: whole(), version: text(40), standing: v.unknown() }),
  /** The sender is leaving for good, with its reason if it could not play. */
  bye: text(LONGEST_REASON),
  run: RunRecord,
  level: AddedLevel,
  status: Status,
  ping: whole(-Number.MAX_SAFE_INTEGER),
  pong: whole(-Number.MAX_SAFE_INTEGER),
  /** The sender has stopped at a mismatch, and this is its replay. */
  mismatch: v.string(),
};
export type PlayerMessage = MessageOf<typeof PLAYER_MESSAGES>;

/** What watchers are told of the players. */
const News = v.object({
  names: v.tuple([Name, Name]),
  hold: v.optional(v.picklist(["lobby", "paused", "waiting"])),
  isOver: v.boolean(),
  wasEnded: v.boolean(),
});
export type News = v.InferOutput<typeof News>;

/** From a player to the watchers. `run` keeps its `version` in every version. */
export const WATCHER_MESSAGES = {
  run: v.object({ version: text(40), isForNewcomers: v.boolean(), record: v.unknown() }),
  /** Confirmed steps, and the hash after the last. */
  steps: v.object({ from: whole(), inputs: list(v.strictTuple([Packed, Packed]), 1000), hash: Hash }),
  level: AddedLevel,
  news: News,
};
export type WatcherMessage = MessageOf<typeof WATCHER_MESSAGES>;
