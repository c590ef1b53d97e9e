import { fileProblem, LevelError } from "./problems.ts";

/** A file's contents. */
export type FileData = string | Uint8Array | ArrayBuffer;

/** The largest level or playlist, in bytes. */
export const MAX_LEVEL_BYTES = 1024 * 1024;

/** One well-formed UTF-8 character beyond ASCII, in bytes that were read as Latin-1. */
const UTF8_CHARACTER =
  /(?:[\xc2-\xdf]|\xe0[\xa0-\xbf]|\xed[\x80-\x9f]|(?:[\xe1-\xec\xee\xef]|\xf0[\x90-\xbf]|[\xf1-\xf3][\x80-\xbf]|\xf4[\x80-\x8f])[\x80-\xbf])[\x80-\xbf]/g;

/** Decodes UTF-16 with its byte-order mark, or UTF-8 with any stray byte as Latin-1; and drops the mark. */
export function decodeText(data: FileData): string {
  const text = typeof data === "string" ? data : decodeBytes(new Uint8Array(data));
  return text.replace(/^\uFEFF+/, "");
}

/** A level file's text, with plain line ends and plain spaces. Throws if it is too large or no text. */
export function readText(data: FileData): string {
  if (typeof data !== "string" && typeof data?.byteLength !== "number") {
    throw new TypeError("a level must be given as text or bytes");
  }
  if ((typeof data === "string" ? data.length : data.byteLength) > MAX_LEVEL_BYTES) {
    throw new LevelError([fileProblem("the file is over the limit of 1 MB")]);
  }
  const text = decodeText(data);
  if (text.includes("\0")) {
    throw new LevelError([fileProblem("expected text, in UTF-8 or in UTF-16 with its byte-order mark")]);
  }
  return text.replace(/\r\n?/g, "\n").replace(/[\u00A0\u2007\u202F]/g, " ");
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

function decodeBytes(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return decodeUtf16(bytes, 0);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return decodeUtf16(bytes, 1);
  // The language's own UTF-8 decoder: TextDecoder belongs to the DOM and to Node.
  return fromCodeUnits(bytes).replace(UTF8_CHARACTER, (character) =>
    decodeURIComponent(character.replace(/./gs, (byte) => `%${byte.charCodeAt(0).toString(16)}`)),
  );
}

function decodeUtf16(bytes: Uint8Array, lowByte: number): string {
  const units = new Uint16Array(bytes.length >> 1);
  return fromCodeUnits(units.map((_, at) => bytes[2 * at + lowByte] | (bytes[2 * at + 1 - lowByte] << 8)));
}

function fromCodeUnits(units: Uint8Array | Uint16Array): string {
  const chunk = 8192;
  let text = "";
  for (let at = 0; at < units.length; at += chunk)
    text += String.fromCharCode(...units.subarray(at, at + chunk));
  return text;
}
