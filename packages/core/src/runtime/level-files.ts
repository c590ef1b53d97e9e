import type { Files, LevelFolder } from "../levels/folder.ts";
import { fileProblem, LevelError } from "../levels/problems.ts";

/** A folder's own `.txt` files, with `level2` before `level10`. */
export function textFilesInOrder({ names }: LevelFolder): string[] {
  const key = (name: string) => name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(12, "0"));
  const files = names.filter((name) => /^[^./][^/]*\.txt$/i.test(name));
  if (files.length === 0) throw new LevelError([fileProblem("the folder has no .txt level files")]);
  return files.sort((a, b) => (key(a) < key(b) ? -1 : 1));
}

/** The name of level `number` in a folder of numbered files. */
export function numberedName(number: number): string {
  return `level${String(number).padStart(2, "0")}.txt`;
}

/** Level texts as a folder of numbered files. */
export function numberedFiles(texts: readonly string[]): Files<string> {
  return Object.fromEntries(texts.map((text, index) => [numberedName(index + 1), text]));
}

/** `level01.txt` and on, with no gap and no number twice. */
export function numberedFilesInOrder({ names }: LevelFolder): string[] {
  const numbered = names
    .map((name) => ({ name, number: Number(/^level(\d{2,})\.txt$/i.exec(name)?.[1]) }))
    .filter(({ number }) => !Number.isNaN(number))
    .sort((a, b) => a.number - b.number);
  if (numbered.length === 0) throw new LevelError([fileProblem(`the folder has no ${numberedName(1)}`)]);
  const problems = numbered.flatMap(({ name, number }, index) => {
    const expected = (numbered[index - 1]?.number ?? 0) + 1;
    if (number === expected) return [];
    const fault = number > expected ? "there is a gap in the level numbers" : "this level number is taken";
    const message = number === 0 ? "level numbers start at 01" : fault;
    return [fileProblem(`${message}; expected ${numberedName(expected)} next`, name)];
  });
  if (problems.length > 0) throw new LevelError(problems);
  return numbered.map(({ name }) => name);
}
