import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { fileProblem, LevelError } from "./problems.ts";

/** A file's contents. */
export type FileData = string | Uint8Array | ArrayBuffer;

/** The largest level or playlist, in bytes of UTF-8. */
export const MAX_LEVEL_BYTES = 1024 * 1024;
/** The largest file of one. UTF-16 takes two bytes for each character of a grid, and may be that much larger. */
export const MAX_LEVEL_FILE_BYTES = 2 * MAX_LEVEL_BYTES;

// Every browser and server runtime has this, but only the types of the DOM and of Node declare it.
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

/** Bytes as text: UTF-8, or UTF-16 with its byte-order mark. A byte that is not valid becomes U+FFFD. */
export function decodeText(data: FileData): string {
  return (typeof data === "string" ? data : legacyHookDecode(data)).replace(/^\uFEFF+/, "");
}

/** A level file's text, with plain line ends and plain spaces. Throws if it is too large or no text. */
export function readText(data: FileData): string {
  if (typeof data !== "string" && typeof data?.byteLength !== "number") {
    throw new TypeError("a level must be given as text or bytes");
  }
  if (isOverLimit(data)) {
    throw new LevelError([fileProblem("the file is over the limit of 1 MB")]);
  }
  const text = decodeText(data).replace(/\r\n?/g, "\n");
  if (text.includes("\0")) {
    throw new LevelError([
      fileProblem("expected text, in UTF-8 or in UTF-16 with its byte-order mark; save the file as UTF-8"),
    ]);
  }
  if (typeof data !== "string") refuseUndecoded(text);
  return text.replace(/[\u00A0\u2007\u202F]/g, " ");
}

/** The index of the first line at or after `from` that is not blank; the count of lines if none is. */
export function firstFilled(lines: readonly string[], from = 0): number {
  let index = from;
  while (index < lines.length && lines[index].trim() === "") index++;
  return index;
}

/** The index after the last line that is not blank. */
export function endOfFilled(lines: readonly string[]): number {
  return lines.findLastIndex((line) => line.trim() !== "") + 1;
}

/** A string counts as its UTF-8, which takes from one byte to three for each of its units. */
function isOverLimit(data: FileData): boolean {
  if (typeof data !== "string")
    return (
      data.byteLength > (getBOMEncoding(data)?.startsWith("utf-16") ? MAX_LEVEL_FILE_BYTES : MAX_LEVEL_BYTES)
    );
  if (3 * data.length <= MAX_LEVEL_BYTES) return false;
  return data.length > MAX_LEVEL_BYTES || new TextEncoder().encode(data).length > MAX_LEVEL_BYTES;
}

/** Throws at the first character that the bytes did not hold, as in a file that was saved in some other encoding. */
function refuseUndecoded(text: string): void {
  const at = text.indexOf("\uFFFD");
  if (at < 0) return;
  const lines = text.slice(0, at).split("\n");
  const place = { line: lines.length, column: [...lines[lines.length - 1]].length + 1 };
  throw new LevelError([{ ...place, message: "this character cannot be read; save the file as UTF-8" }]);
}
