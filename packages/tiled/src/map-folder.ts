import {
  type FileData,
  type GameDefinition,
  type Level,
  LevelError,
  type LevelFolder,
  type Problem,
} from "@tick-arcade/core";
import { LinkedFiles, type ReadFile } from "./linked-files.ts";
import { isMap, textNameOf } from "./names.ts";
import { type MapLevel, readMap } from "./read-map.ts";

/**
 * A folder as a game reads it, with each map as the game's own text. A map stands in a campaign where a text file
 * of its name would, so `level02.tmx` may follow `level01.txt`.
 */
export class MapFolder implements LevelFolder {
  readonly names: readonly string[];
  /** The maps that have been read. */
  readonly maps = new Map<string, MapLevel>();
  readonly linked: LinkedFiles;
  private readonly game: GameDefinition;
  private readonly folder: LevelFolder;
  /** The files that could be meant by each text file's name, that file first. */
  private readonly namesakes = new Map<string, string[]>();

  /** Tilesets and templates come from `readLinked`. */
  constructor(game: GameDefinition, folder: LevelFolder, readLinked: ReadFile = (path) => folder.read(path)) {
    this.game = game;
    this.folder = folder;
    this.linked = new LinkedFiles(readLinked);
    for (const name of [...folder.names.filter((each) => !isMap(each)), ...folder.names.filter(isMap)])
      this.namesakes.set(textNameOf(name), [...(this.namesakes.get(textNameOf(name)) ?? []), name]);
    this.names = [...new Set([...folder.names, ...this.namesakes.keys()])];
  }

  /** Throws a `LevelError` for a map that is no valid level. */
  read(name: string): FileData {
    const file = this.fileOf(name);
    if (!isMap(file)) return this.folder.read(file);
    const map = this.maps.get(file) ?? readMap(this.game, this.folder.read(file), file, this.linked);
    this.maps.set(file, map);
    if (map.problems.length > 0) throw new LevelError(map.problems);
    return map.text;
  }

  /** One file as a level. Throws a `LevelError` that names it. */
  readLevel(file: string): Level {
    try {
      return this.game.parseLevel(this.read(file));
    } catch (error) {
      if (!(error instanceof LevelError)) throw error;
      throw new LevelError(error.problems.map((problem) => ({ ...problem, file })));
    }
  }

  /** The file that one of `names` stands for. */
  fileOf(name: string): string {
    return this.namesakes.get(name)?.[0] ?? name;
  }

  /** As the game's `listCampaign`. */
  listCampaign(playlist?: string): string[] {
    const names = this.underRealNames(() => this.game.listCampaign(this, playlist));
    const problems = [...new Set(names)].flatMap((name) => this.rivalsOf(name));
    if (problems.length > 0) throw new LevelError(problems);
    return names.map((name) => this.fileOf(name));
  }

  /** As the game's `readCampaign`. */
  readCampaign(playlist?: string): Level[] {
    const levels = this.underRealNames(() => this.game.readCampaign(this, playlist));
    this.listCampaign(playlist);
    return levels;
  }

  /** A level that is kept as text and as a map must be the same in both, or an edit to one would go unseen. */
  private rivalsOf(name: string): Problem[] {
    const [first, ...others] = this.namesakes.get(name) ?? [];
    const textOf = (file: string) => this.readLevel(file).text;
    const message = `this differs from ${first}, which has the same place in the campaign; move one of them out of the folder`;
    return others
      .filter((file) => textOf(file) !== textOf(first))
      .map((file) => ({ file, line: 1, column: 1, message }));
  }

  private underRealNames<Result>(read: () => Result): Result {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof LevelError)) throw error;
      throw new LevelError(error.problems.map((problem) => this.asWritten(problem)));
    }
  }

  /** A problem of the campaign as a whole may lie at a cell of a map. */
  private asWritten(problem: Problem): Problem {
    if (problem.file === undefined) return problem;
    const file = this.fileOf(problem.file);
    const { cell } = problem;
    const line = cell && cell.row + 1 + (this.game.format?.headerLines ?? 0);
    const map = this.maps.get(file);
    return { ...(line && map?.problems.length === 0 ? map.place({ ...problem, line }) : problem), file };
  }
}
