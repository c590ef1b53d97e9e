// A message is its kind and its length, as two 32-bit words, and then its body. `_child.py` is the other end.

import { readSync, writevSync } from "node:fs";
import { exit } from "../common/errors.ts";

/** A refusal is of something that was asked for; a fault is in a game's code. */
export const Kind = { bytes: 1, json: 2, refusal: 3, fault: 4 } as const;

const STDIN = 0;
const STDOUT = 1;
const header = Buffer.alloc(8);
let inbox = Buffer.alloc(0);

/** Sends whatever a user's module prints to stderr, where it cannot be taken for an answer. */
export function reserveStdout(): void {
  Object.defineProperty(process, "stdout", { get: () => process.stderr });
}

/** Waits for the next message, whose body lasts until the one after. Undefined once the input has ended. */
export function receive(): { kind: number; body: Buffer } | undefined {
  if (!fill(header)) return undefined;
  const length = header.readUInt32LE(4);
  if (inbox.length !== length) inbox = Buffer.alloc(length);
  return fill(inbox) ? { kind: header.readUInt32LE(0), body: inbox } : undefined;
}

export function sendJson(kind: number, value: unknown): void {
  sendBytes(Buffer.from(JSON.stringify(value)), kind);
}

export function sendBytes(body: Uint8Array, kind: number = Kind.bytes): void {
  header.writeUInt32LE(kind, 0);
  header.writeUInt32LE(body.length, 4);
  try {
    let sent = writevSync(STDOUT, [header, body]) - header.length;
    while (sent < body.length) sent += writevSync(STDOUT, [body.subarray(sent)]);
  } catch {
    // Nobody is left to read it.
    exit(0);
  }
}

function fill(buffer: Buffer): boolean {
  for (let filled = 0; filled < buffer.length; ) {
    const count = readSync(STDIN, buffer, filled, buffer.length - filled, null);
    if (count === 0) return false;
    filled += count;
  }
  return true;
}
