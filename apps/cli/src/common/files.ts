import { closeSync, fstatSync, mkdirSync, openSync, readSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { decodeText, MAX_LEVEL_FILE_BYTES } from "@tick-arcade/core";
import { isMap, MAX_MAP_BYTES } from "@tick-arcade/tiled/names";
import { attempt, UsageError } from "./errors.ts";

const PIPE_CHUNK_BYTES = 64 * 1024;

/** At most the first `limit` bytes of a file, or of a pipe. Throws a `UsageError`. */
export function readUpTo(path: string, limit: number): Buffer {
  return attempt(`read ${path}`, () => {
    const file = openSync(path, "r");
    try {
      const chunks: Buffer[] = [];
      let wanted = fstatSync(file).size || PIPE_CHUNK_BYTES;
      for (let left = limit; left > 0; wanted = PIPE_CHUNK_BYTES) {
        const chunk = Buffer.allocUnsafe(Math.min(wanted, left));
        const length = readSync(file, chunk);
        if (length === 0) break;
        chunks.push(chunk.subarray(0, length));
        left -= length;
      }
      return Buffer.concat(chunks);
    } finally {
      closeSync(file);
    }
  });
}

/** A level, map or playlist. One byte past the limit is all that its reader needs to refuse it. */
export function readLevelFile(path: string): Buffer {
  return readUpTo(path, (isMap(path) ? MAX_MAP_BYTES : MAX_LEVEL_FILE_BYTES) + 1);
}

/** A JSON file's value. `what` names its kind for a message. Throws a `UsageError`. */
export function readJsonFile(path: string, maxMb: number, what: string): unknown {
  const limit = maxMb * 1024 * 1024;
  const data = readUpTo(path, limit + 1);
  if (data.length > limit) throw new UsageError(`${path} is over the limit of ${maxMb} MB for ${what}`);
  return attempt(`read ${path} as ${what}`, () => JSON.parse(decodeText(data)));
}

/** Whether a path is a folder. Throws a `UsageError` if it is nothing at all. */
export function isFolder(path: string): boolean {
  return attempt(`read ${path}`, () => statSync(path).isDirectory());
}

/** Makes a folder and those above it. Throws a `UsageError`. */
export function makeFolder(path: string): void {
  if (path === "") throw new UsageError("the name of an output folder is empty");
  attempt(`make the folder ${path}`, () => mkdirSync(path, { recursive: true }));
}

/** Whether a path is a folder itself, or lies below it. */
export function isWithin(folder: string, path: string): boolean {
  return join(path, sep).startsWith(join(folder, sep));
}
