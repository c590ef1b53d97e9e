import type { FileHead, Recognition } from "../../levels/file-head.ts";

/** A difficulty table is known by one of its fields, even if it is no longer JSON. */
export function recognise({ text }: FileHead): Recognition {
  if (text.includes('"starGapSeconds"')) return "level";
  return /^\s*\{(?!\s*")|^\s*\{.*("(levels|version)"|Seconds")/s.test(text) ? "perhaps" : undefined;
}
