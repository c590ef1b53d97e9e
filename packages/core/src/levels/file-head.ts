import type { GridFormat } from "./grid.ts";
import { decodeText, type FileData } from "./text.ts";

/** Enough of any file to tell what it is. */
export const HEAD_BYTES = 16_384;

/** The start of a file, for telling what it is. */
export interface FileHead {
  /** Without its folder; empty if it is not known. */
  readonly name: string;
  readonly text: string;
  /** The lines that are not blank, trimmed. */
  readonly lines: readonly string[];
}

/** What a game makes of a file, however broken: it has the marks of a level or a playlist, or only some look of one. */
export type Recognition = "playlist" | "level" | "perhaps" | undefined;

export function headOf(data: FileData, path: string): FileHead {
  const head = decodeText(data.slice(0, HEAD_BYTES));
  const size = typeof data === "string" ? data.length : data.byteLength;
  // A caller may have read no more than the head, and a line that is cut short would mislead.
  const lastLineEnd = Math.max(head.lastIndexOf("\n"), head.lastIndexOf("\r"));
  const text = size >= HEAD_BYTES && lastLineEnd > 0 ? head.slice(0, lastLineEnd) : head;
  const lines = text.split(/[\r\n]+/).flatMap((line) => line.trim() || []);
  return { name: path.replace(/^.*[\\/]/s, ""), text, lines };
}

/** Whether a line could be a header of numbers. */
export function isNumbers(line = ""): boolean {
  return /^[-+\d.,\s]+$/.test(line) && /\d/.test(line);
}

/** Of the marks in a level, at least this share are its game's; in prose far fewer are. */
const LEAST_SHARE = 0.7;
const LEAST_MARKS = 3;

/** How far a file is drawn with a format's characters. The first line may be a title, and digits a header. */
export function drawingIn(format: GridFormat | undefined, { lines }: FileHead) {
  const legend = new Set(format?.legend.map(({ char }) => char.toLowerCase()));
  const marks = [
    ...lines
      .slice(lines.length > 1 ? 1 : 0)
      .join("")
      .replace(/[\s\d,]/g, ""),
  ];
  const foreign = marks.filter((mark) => !legend.has(mark.toLowerCase()));
  const known = marks.length - foreign.length;
  const share = known / Math.max(marks.length, 1);
  const isMostlyOwn = known >= LEAST_MARKS && share >= LEAST_SHARE;
  return { share, isMostlyOwn, foreign: marks.length < LEAST_MARKS ? [] : [...new Set(foreign)] };
}
