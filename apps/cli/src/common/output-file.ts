import { accessSync, constants, statSync, writeFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { dirname, resolve, sep } from "node:path";
import { decodeText } from "@tick-arcade/core";
import writeFileAtomic from "write-file-atomic";
import { attempt, messageOf, UsageError } from "./errors.ts";
import { makeFolder, readUpTo } from "./files.ts";

const BYTES_TO_RECOGNISE = 16_384;

/** A kind of file that a command writes. It replaces only an empty file, or one of its own kind. */
export interface OutputKind {
  /** For a message, such as "a replay". */
  readonly name: string;
  /** Tells the kind from a file's first 16 KB. */
  recognises(head: string): boolean;
  /** For a report of a verdict: what stands in the last run's place until this run has its own. */
  readonly unfinished?: string;
}

/** Makes sure that a file may be written, before the long work that it is to hold. Throws a `UsageError`. */
export function prepareOutput(path: string, kind: OutputKind): void {
  const found = inspect(path, kind);
  if (found === "stream") return;
  attempt(`write ${path}`, () => accessSync(found === "file" ? path : dirname(path), constants.W_OK));
  if (found === "file" && kind.unfinished !== undefined) writeOutput(path, kind.unfinished, kind);
}

/** Writes a file whole or not at all, making its folder if need be. Throws a `UsageError`. */
export function writeOutput(path: string, data: string | Uint8Array, kind: OutputKind): void {
  const found = inspect(path, kind);
  const fill = (file: string) => writeFileSync(file, data);
  // The library would take a short write, as on a full disk, for a whole one; so Node fills its file.
  attempt(`write ${path}`, () =>
    found === "stream" ? fill(path) : writeFileAtomic.sync(path, "", { tmpfileCreated: fill }),
  );
}

/** As `writeOutput`, for a file that is too long to hold. It is written as its chunks are made. */
export async function streamOutput(
  path: string,
  chunks: Iterable<Uint8Array>,
  kind: OutputKind,
): Promise<void> {
  const found = inspect(path, kind);
  const fill = (file: string) => writeFile(file, chunks);
  try {
    await (found === "stream" ? fill(path) : writeFileAtomic(path, "", { tmpfileCreated: fill }));
  } catch (error) {
    // What goes wrong in making a chunk is no fault of the file's.
    throw "errno" in Object(error) ? new UsageError(`cannot write ${path}: ${messageOf(error)}`) : error;
  }
}

function inspect(path: string, kind: OutputKind): "nothing" | "file" | "stream" {
  if (path === "") throw new UsageError("the name of an output file is empty");
  if (path.endsWith("/") || path.endsWith(sep))
    throw new UsageError(`cannot write ${path}: it names a folder`);
  makeFolder(dirname(path));
  const stats = attempt(`write ${path}`, () => statSync(path, { throwIfNoEntry: false }));
  if (!stats) return "nothing";
  if (stats.isDirectory()) throw new UsageError(`cannot write ${path}: it is a folder`);
  if (!stats.isFile() || /^\/dev\/(std|fd\/)/.test(resolve(path))) return "stream";
  if (stats.size === 0 || kind.recognises(decodeText(readUpTo(path, BYTES_TO_RECOGNISE)))) return "file";
  throw new UsageError(`${path} exists and is not ${kind.name}; it will not be overwritten`);
}
