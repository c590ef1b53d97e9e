import * as v from "valibot";
import { Key } from "../wire/identity.ts";
import { RunRecord } from "./messages.ts";

export const KEPT_FORMAT = "tick-arcade-seat";
export const KEPT_VERSION = 1;

/** All that it takes to return to a room, even if the other player and the relay have forgotten everything. */
const Kept = v.object({
  format: v.literal(KEPT_FORMAT),
  version: v.literal(KEPT_VERSION),
  room: Key,
  secret: Key,
  /** The id of the second seat's holder. */
  guest: v.optional(Key),
  hasEnded: v.boolean(),
  run: v.optional(RunRecord),
});
export type Kept = v.InferOutput<typeof Kept>;

/** Reads what `keep` gave in this room. Throws a `RangeError` for anything else. */
export function readKept(text: string, room: string): Kept {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), Kept), text);
  if (!parsed.success) throw new RangeError("the kept seat is damaged, or is from a newer release");
  if (parsed.output.room !== room) throw new RangeError("the kept seat is in another room");
  return parsed.output;
}
