import { type FileHead, isNumbers, type Recognition } from "../../levels/file-head.ts";

/** A level is a ring of about the right size with the heroine in it. */
export function recognise({ lines }: FileHead): Recognition {
  const ringed = lines.filter((line) => /^#.{22,38}#$/.test(line));
  const holds = (char: RegExp) => ringed.some((line) => char.test(line));
  // A title of digits alone is no header, unless the grid holds an "a" as well.
  const hasHeader = lines.slice(0, 2).some(isNumbers) && holds(/a/i);
  if (ringed.length >= 30 && holds(/@/) && !hasHeader) return "level";
  return lines.some((line) => line.includes("###")) ? "perhaps" : undefined;
}
