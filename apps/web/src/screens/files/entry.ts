import { type GameDefinition, MAX_LEVEL_FILE_BYTES, type Problem } from "@tick-arcade/core";
import { isTiledFile, MAX_MAP_BYTES } from "@tick-arcade/tiled/names";

/** A file that someone brought. */
export interface Entry {
  /** With `/` between its parts. */
  readonly path: string;
  /** At most `bytesToRead` of it. */
  readonly bytes: Uint8Array;
  /** All of it, unless it came from a zip or a server. */
  readonly file?: File;
  /** For a map of Tiled's that has been read. If it has a game, `bytes` are that game's text. */
  readonly map?: {
    readonly game?: GameDefinition;
    readonly problems: readonly Problem[];
    readonly notes?: readonly string[];
  };
}

/** One byte more than a file may have: enough for its reader to refuse a larger one by name. */
export function bytesToRead(path: string): number {
  return (isTiledFile(path) ? MAX_MAP_BYTES : MAX_LEVEL_FILE_BYTES) + 1;
}

/** The most that one opening reads, or unpacks. */
export const MAX_TOTAL_MB = 32;
const MAX_FILES = 1000;

/** One opening has taken in too much. */
export class LimitError extends Error {}

/** Counts what one opening takes in, and throws as soon as that is too much. */
export class ReadLimits {
  private files = 0;
  private bytes = 0;

  addFile(): void {
    if (++this.files > MAX_FILES)
      throw new LimitError(`that is over the limit of ${MAX_FILES} files at once`);
  }

  addBytes(count: number): void {
    this.bytes += count;
    if (this.bytes > MAX_TOTAL_MB * 2 ** 20)
      throw new LimitError(`that is over the limit of ${MAX_TOTAL_MB} MB of level files at once`);
  }
}

/** Whether a file or folder of this name is a system's or a tool's own. */
export function isLitter(name: string): boolean {
  return /^(\.[^/]|__MACOSX$|node_modules$)/i.test(name);
}

/** Whether a file that was found in a folder or a zip may be a level, a playlist or a part of a map. */
export function mayBeLevel(path: string): boolean {
  return (/\.(txt|json)$/i.test(path) || isTiledFile(path)) && !path.split("/").some(isLitter);
}

/** Whether a file starts as a zip does. */
export function isZip(head: Uint8Array): boolean {
  return head[0] === 0x50 && head[1] === 0x4b && head[2] < 0x09;
}

/** The last part of a path. */
export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** A path less its last part, with a final slash; empty for a file that is in no folder. */
export function folderName(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

/** A file's or folder's own name, without its extension. */
export function stemOf(path: string): string {
  return baseName(path.replace(/\/$/, "")).replace(/\.(txt|json|zip|tmx|tmj)$/i, "");
}
