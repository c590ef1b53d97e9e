import { realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type GameDefinition, games, type Problem } from "@tick-arcade/core";
import { UsageError } from "../common/errors.ts";
import { isFolder, readLevelFile } from "../common/files.ts";
import { diskFolder, listFolder } from "../loading/disk-folder.ts";
import { identify } from "../loading/identify.ts";
import { problemsOf } from "../loading/levels.ts";
import { readPlaylist, type Survey, surveyFolder } from "../loading/survey.ts";

/** A file to give a verdict on: a level, or a faulty playlist. */
export interface Subject {
  /** Opens from the working folder. */
  readonly file: string;
  readonly definition: GameDefinition | undefined;
  readonly data: Uint8Array;
  /** Set for a playlist. */
  problems?: readonly Problem[];
  /** What this file does to keep its folder from playing as one campaign. */
  campaignFaults?: readonly Problem[];
}

/** Finds each distinct level file that some paths lead to. */
export class Discovery {
  /** By real path, in the order met. */
  readonly #subjects = new Map<string, Subject>();
  /** How many subjects each folder led to, by real path, so that a loop of links ends. */
  readonly #folders = new Map<string, number>();
  readonly #skipped: string[] = [];
  readonly #given: GameDefinition | undefined;

  /** With a `given` game, every level is taken to be of it. Throws a `UsageError` for a path with no level. */
  constructor(paths: readonly string[], given: GameDefinition | undefined) {
    this.#given = given;
    for (const path of paths) {
      if (!isFolder(path)) this.#addFile(path);
      else if (this.#addFolder(path) === 0) throw new UsageError(`${path}: the folder has no level files`);
    }
  }

  get subjects(): Subject[] {
    return [...this.#subjects.values()];
  }

  /** The `.txt` files in folders that look like no level, and that nothing else led to. */
  get skipped(): string[] {
    return this.#skipped.filter((file) => !this.#subjects.has(realPath(file)));
  }

  #add(file: string, definition: GameDefinition | undefined, data?: Uint8Array): Subject {
    const key = realPath(file);
    const subject = this.#subjects.get(key) ?? { file, definition, data: data ?? readLevelFile(file) };
    this.#subjects.set(key, subject);
    return subject;
  }

  #addFile(path: string): void {
    const data = readLevelFile(path);
    const detected = identify(path, data);
    const definition = this.#given ?? (detected && games[detected.game]);
    if (detected?.playlist) this.#addPlaylist(dirname(path), basename(path), games[detected.game]);
    else this.#add(path, definition, data);
  }

  #addPlaylist(folder: string, playlist: string, definition: GameDefinition): void {
    const { names, problems } = readPlaylist(definition, diskFolder(folder), playlist);
    if (problems.length > 0) this.#add(join(folder, playlist), definition).problems = problems;
    for (const name of names) this.#add(join(folder, name), this.#given ?? definition);
  }

  #addFolder(path: string): number {
    const key = realPath(path);
    const known = this.#folders.get(key);
    if (known !== undefined) return known;
    this.#folders.set(key, 0);

    const survey = surveyFolder(path, this.#given);
    this.#skipped.push(...survey.skipped.map((name) => join(path, name)));
    for (const { name, playlist } of survey.files) if (playlist) this.#addFile(join(path, name));
    for (const { name, playlist, definition } of survey.files)
      if (!playlist) this.#add(join(path, name), definition);
    this.#noteCampaignFaults(path, survey);

    let count = survey.files.length;
    for (const name of listFolder(path).folders) count += this.#addFolder(join(path, name));
    this.#folders.set(key, count);
    return count;
  }

  /** A problem that names no file, such as having no `level01.txt`, marks a folder of loose levels. */
  #noteCampaignFaults(path: string, { files, definition }: Survey): void {
    if (!definition) return;
    const names = files
      .filter((file) => file.definition === definition && !file.playlist)
      .map(({ name }) => name);
    const subjectOf = (name: string) => this.#add(join(path, name), definition);
    const faults = problemsOf(() => definition.readCampaign({ names, read: (name) => subjectOf(name).data }));
    for (const name of names) {
      const own = faults.filter(({ file }) => file === name);
      const subject = subjectOf(name);
      const isValidAlone = () => problemsOf(() => definition.parseLevel(subject.data)).length === 0;
      if (own.length > 0 && isValidAlone()) subject.campaignFaults = own;
    }
  }
}

/** A pipe has no real path, and stands for itself. */
function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return path;
  }
}
