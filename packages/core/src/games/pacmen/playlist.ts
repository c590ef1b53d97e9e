import { quote } from "../../engine/quote.ts";
import { type Files, fileFinder, findFile, type LevelFolder } from "../../levels/folder.ts";
import { fileProblem, inFile, LevelError, type Problem } from "../../levels/problems.ts";
import { readText } from "../../levels/text.ts";
import { textFilesInOrder } from "../../runtime/level-files.ts";

const PLAYLIST = "Playlist.txt";

/** The levels that the folder's playlist names; without a playlist, its level files in order. */
export function listCampaign(folder: LevelFolder, playlist?: string): string[] {
  const file = playlist ?? findFile(folder, PLAYLIST) ?? findFile(folder, "Levels.txt");
  if (file === undefined) return textFilesInOrder(folder);
  const { names, problems } = readPlaylist(folder, file);
  if (problems.length > 0) throw new LevelError(problems);
  return names;
}

export function writeCampaign(texts: readonly string[]): Files<string> {
  const boards = texts.map((text, index) => [`Board${index + 1}.txt`, text]);
  const playlist = [texts.length, ...boards.map(([name]) => name), ""].join("\n");
  return Object.fromEntries([[PLAYLIST, playlist], ...boards]);
}

/** The levels that a playlist names, and its problems. Its sound lines count even if others are faulty. */
export function readPlaylist(folder: LevelFolder, file: string): { names: string[]; problems: Problem[] } {
  try {
    return inFile(file, () => findEntries(folder, file));
  } catch (error) {
    if (!(error instanceof LevelError)) throw error;
    return { names: [], problems: [...error.problems] };
  }
}

function findEntries(folder: LevelFolder, file: string): { names: string[]; problems: Problem[] } {
  const entries = readText(folder.read(file))
    .split("\n")
    .map((text, index) => ({ text: text.trim(), line: index + 1, column: text.search(/\S/) + 1 }))
    .filter(({ text }) => text !== "");
  const count = /^\d+$/.test(entries[0]?.text) ? entries.shift() : undefined;
  const problems: Problem[] = [];
  if (count && Number(count.text) !== entries.length) {
    const message = `the count says ${Number(count.text)} levels, but the list has ${entries.length}`;
    problems.push({ line: count.line, column: count.column, message });
  } else if (entries.length === 0) {
    problems.push(fileProblem("the playlist names no level; expected one file name a line"));
  }

  const base = file.slice(0, file.lastIndexOf("/") + 1);
  const find = fileFinder(folder);
  const names = entries.flatMap(({ text, line, column }) => {
    const path = inside(text);
    const name = path === undefined ? undefined : find(base + path);
    if (name !== undefined) return [name];
    const fault = path === undefined ? "leaves the playlist's folder" : "is not in the playlist's folder";
    problems.push({
      line,
      column,
      message: `${quote(text)} ${fault}; expected the name of a level file there`,
    });
    return [];
  });
  return { names, problems: problems.map((problem) => ({ file, ...problem })) };
}

/** A tidy relative path, or undefined for one that leads out of its folder. */
function inside(path: string): string | undefined {
  if (/^([\\/]|[a-z]:)/i.test(path)) return undefined;
  const parts: string[] = [];
  for (const part of path.split(/[\\/]+/)) {
    if (part === ".." && parts.pop() === undefined) return undefined;
    if (part !== "." && part !== "..") parts.push(part);
  }
  return parts.join("/");
}
