import { basename } from "node:path";
import { type Detection, detectGame, games } from "@tick-arcade/core";

const PLAYLIST_NAME = /^playlist\.txt$/i;
/** Names that make a file a level, however broken it is. */
const LEVEL_NAME = /^((level|board)[-_ ]?\d*\.txt|difficulty\.json)$/i;
/** Marks a difficulty table, even one that is no longer JSON. In a replay its quotes are escaped. */
const TABLE_FIELD = '"starGapSeconds"';
/** Of the marks in a level, at least this share are its game's or digits; in prose far fewer are. */
const LEAST_GRID_SHARE = 0.7;
const LEAST_GRID_MARKS = 3;

/** A file's text, near enough for telling what it is. */
export function roughText(data: Uint8Array): string {
  const encoding = data[0] === 0xff ? "utf-16le" : data[0] === 0xfe ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding).decode(data);
}

/** What a file that the user named is: by its contents, though a `Playlist.txt` is one whatever it holds. */
export function identify(path: string, data: Uint8Array): Detection | undefined {
  const detected = detectGame(data);
  const text = roughText(data);
  if (text.includes(TABLE_FIELD)) return { game: "stars", playlist: false };
  const isGrid = detected && !detected.playlist && isDrawnIn(detected, text);
  return PLAYLIST_NAME.test(basename(path)) && !isGrid ? { game: "pacmen", playlist: true } : detected;
}

/** Whether a file met in a folder is meant as a level or playlist, and is not notes, a replay or settings. */
export function isMeantForGame(name: string, data: Uint8Array, detected: Detection | undefined): boolean {
  if (LEVEL_NAME.test(name)) return true;
  if (!detected) return false;
  const text = roughText(data);
  if (text.includes(TABLE_FIELD)) return true;
  if (/\.json$/i.test(name)) return false;
  return detected.playlist || isDrawnIn(detected, text);
}

function isDrawnIn({ game }: Detection, text: string): boolean {
  const legend = games[game].format?.legend.map(({ char }) => char.toLowerCase()) ?? [];
  // The first line may be a title, and digits belong to a header.
  const body = text.trim().replace(/^.*/, "");
  const marks = [...body.toLowerCase().replace(/[\s\d,]/g, "")];
  const known = marks.filter((mark) => legend.includes(mark)).length;
  return known >= Math.max(LEAST_GRID_MARKS, LEAST_GRID_SHARE * marks.length);
}
