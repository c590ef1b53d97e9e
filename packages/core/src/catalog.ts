import { pacmen } from "./games/pacmen/index.ts";
import { peach } from "./games/peach/index.ts";
import { stars } from "./games/stars/index.ts";
import { decodeText, type FileData } from "./levels/text.ts";
import type { GameDefinition } from "./runtime/definition.ts";

/** The name of a shipped game. */
export type GameName = "peach" | "pacmen" | "stars";

/** The shipped games by name. Importing this bundles all three. */
export const games: Readonly<Record<GameName, GameDefinition>> = { peach, pacmen, stars };

/** The shipped game of this name, if there is one. */
export function findGame(name: string): GameDefinition | undefined {
  return Object.values(games).find((game) => game.name === name);
}

/** What a file looks like: a level of a game, or its playlist. */
export interface Detection {
  readonly game: GameName;
  readonly playlist: boolean;
}

/** Enough for the head of any level. */
const BYTES_TO_SNIFF = 16_384;

/** Tells the game from a file's contents, even a broken file's; undefined if it looks like none. */
export function detectGame(data: FileData): Detection | undefined {
  const head = decodeText(data.slice(0, BYTES_TO_SNIFF));
  const size = typeof data === "string" ? data.length : data.byteLength;
  // A caller may have read no more than the head, and a line that is cut short would mislead.
  const lastLineEnd = Math.max(head.lastIndexOf("\n"), head.lastIndexOf("\r"));
  const text = size >= BYTES_TO_SNIFF && lastLineEnd > 0 ? head.slice(0, lastLineEnd) : head;
  const lines = text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter((line) => line !== "");
  const isNumbers = (line = "") => /^[-+\d.,\s]+$/.test(line);
  const names = isNumbers(lines[0]) ? lines.slice(1) : lines;
  if (names.length > 0 && names.every((name) => /\.txt$/i.test(name)))
    return { game: "pacmen", playlist: true };

  const ringed = lines.filter((line) => /^#.{22,38}#$/.test(line));
  const hasHeader = isNumbers(lines[0]) || isNumbers(lines[1]);
  const holds = (player: RegExp) => ringed.some((line) => player.test(line));
  // A title of digits alone, above a whole Peach grid, is no maze header.
  if (ringed.length >= 30 && holds(/@/) && !(hasHeader && holds(/a/i)))
    return { game: "peach", playlist: false };
  if (hasHeader) return { game: "pacmen", playlist: false };
  if (lines[0]?.startsWith("{")) return { game: "stars", playlist: false };
  if (!lines.some((line) => line.includes("###"))) return undefined;
  const headlessMaze = !text.includes("@") && /^#.*a/m.test(text) && text.includes("*");
  return { game: headlessMaze ? "pacmen" : "peach", playlist: false };
}
