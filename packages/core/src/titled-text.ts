import { detectGame } from "./catalog.ts";
import { LevelError } from "./levels/problems.ts";
import type { GameDefinition } from "./runtime/definition.ts";

/** A level's file under a title line. A title that could be taken for more than that is quoted. */
export function titledText({ format }: GameDefinition, text: string, title: string): string {
  const words = title.replace(/[\s\p{Cc}\uFEFF]+/gu, " ").trim();
  if (words === "") return text;
  const readsBack = (file: string) => {
    try {
      return format?.read(file).title === words && detectGame(file)?.game === detectGame(text)?.game;
    } catch (error) {
      if (error instanceof LevelError) return false;
      throw error;
    }
  };
  const lines = /^\p{L}/u.test(words) ? [words, `"${words}"`] : [`"${words}"`];
  // A format of someone's own may have no title line at all.
  return lines.map((line) => `${line}\n${text}`).find(readsBack) ?? text;
}
