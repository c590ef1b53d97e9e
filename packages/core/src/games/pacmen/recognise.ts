import { type FileHead, isNumbers, type Recognition } from "../../levels/file-head.ts";

/** A playlist is a list of level files, or has the name of one. A maze has a header of numbers. */
export function recognise({ name, text, lines }: FileHead): Recognition {
  const hasWalls = text.includes("###");
  const entries = isNumbers(lines[0]) ? lines.slice(1) : lines;
  if (entries.length > 0 && entries.every((entry) => /\.(txt|tmx|tmj)$/i.test(entry))) return "playlist";
  if (/^playlist\.txt$/i.test(name) && !hasWalls) return "playlist";
  if (lines.slice(0, 2).some(isNumbers)) return "level";
  return hasWalls && /^#.*a/m.test(text) && text.includes("*") ? "perhaps" : undefined;
}
