import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import * as v from "valibot";

const BYTES = 16;

/** A secret, or an id. */
export const Key = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));

export const newSecret = (): string => bytesToHex(randomBytes(BYTES));

/**
 * What others know a secret's holder by. A room is named with its host's id, so a relay that remembers nothing
 * still knows the host, and the host knows the guest.
 */
export const idOf = (secret: string): string => bytesToHex(sha256(utf8ToBytes(secret)).subarray(0, BYTES));
