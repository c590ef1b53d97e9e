import { realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { GameDefinition, Problem } from "@tick-arcade/core";
import type { MapLevel } from "@tick-arcade/tiled";
import { isMap } from "@tick-arcade/tiled/names";
import { isLevelError, messageOf, UsageError } from "../common/errors.ts";
import { isFolder, readLevelFile } from "../common/files.ts";
import { listFolder } from "../loading/disk-folder.ts";
import { identify, mistakenFor } from "../loading/identify.ts";
import { campaignFolder, gameOfMapFile, readMapFile } from "../loading/maps.ts";
import { type Survey, surveyFolder } from "../loading/survey.ts";
import { type CampaignOptions, campaignFaults, isCampaign } from "./campaign.ts";

/** A file to give a verdict on: a level, or a faulty playlist. */
export interface Subject {
  /** Opens from the working folder. */
  readonly file: string;
  /** Where its rules are: the folder of the playlist that names it, or else its own. */
  folder: string;
  readonly definition: GameDefinition | undefined;
  /** For a map, its level's text. */
  readonly data: Uint8Array;
  readonly map?: MapLevel;
  /** The clean text, if its game can read it. */
  readonly text?: string;
  /** Why its game cannot. */
  readonly faults?: readonly Problem[];
  /** Set for a playlist, a file that cannot be read, and one that spoils a campaign. */
  problems?: readonly Problem[];
  /** What this file does to keep a folder of loose levels from playing as one campaign. */
  warnings?: readonly Problem[];
}

/** The bytes that a folder's survey has read, by name. */
type Read = ReadonlyMap<string, Uint8Array | undefined>;

/** Finds each distinct level file that some paths lead to. */
export class Discovery {
  /** By real path, in the order met. */
  readonly #subjects = new Map<string, Subject>();
  /** How many subjects each folder led to, by real path, so that a loop of links ends. */
  readonly #folders = new Map<string, number>();
  readonly #skipped: string[] = [];
  /** The skipped files that keep their folder from playing as one campaign. */
  readonly #inTheWay = new Set<string>();
  readonly #given: GameDefinition | undefined;
  readonly #options: CampaignOptions;

  /** With a `given` game, every level is taken to be of it. Throws a `UsageError` for a path with no level. */
  constructor(paths: readonly string[], given: GameDefinition | undefined, options: CampaignOptions) {
    this.#options = options;
    this.#given = given;
    for (const path of paths) {
      if (!isFolder(path)) this.#addFile(path);
      else if (this.#addFolder(path) === 0) throw new UsageError(`${path}: the folder has no level files`);
    }
  }

  get subjects(): Subject[] {
    return [...this.#subjects.values()];
  }

  /** A line for each `.txt` file in a folder that looks like no level, and that nothing else led to. */
  get notes(): string[] {
    const warning = "; the game would refuse its folder, which --campaign would fail";
    return this.#skipped
      .filter((file) => !this.#subjects.has(realPath(file)))
      .map((file) => `skipped ${file}, which looks like no level${this.#inTheWay.has(file) ? warning : ""}`);
  }

  #add(file: string, definition: GameDefinition | undefined, data?: Uint8Array): Subject {
    const key = realPath(file);
    let subject = this.#subjects.get(key);
    if (!subject) {
      const read = readSubject(file, definition, data);
      subject = {
        file,
        folder: dirname(file),
        definition,
        ...read,
        ...(definition && parse(definition, read.data)),
      };
      this.#subjects.set(key, subject);
    }
    return subject;
  }

  #addFile(path: string, read?: Read): void {
    const data = readLevelFile(path);
    const { sort, game } = identify(path, data, this.#given);
    if (sort === "playlist" && game) this.#addPlaylist(dirname(path), basename(path), game, read);
    else this.#add(path, this.#given ?? game, data);
  }

  #addPlaylist(folder: string, playlist: string, definition: GameDefinition, read?: Read): void {
    const files = campaignFolder(definition, folder);
    const { names = [], problems = [] } = definition.readPlaylist?.(files, playlist) ?? {};
    if (problems.length > 0) this.#add(join(folder, playlist), definition).problems = problems;
    for (const name of names.map((each) => files.fileOf(each)))
      this.#add(join(folder, name), this.#given ?? definition, read?.get(name)).folder = folder;
  }

  #addFolder(path: string): number {
    const key = realPath(path);
    const known = this.#folders.get(key);
    if (known !== undefined) return known;
    this.#folders.set(key, 0);

    const survey = surveyFolder(path, this.#given);
    this.#skipped.push(...survey.skipped.map((name) => join(path, name)));
    const read = new Map(survey.files.map(({ name, data }) => [name, data]));
    for (const { name, playlist } of survey.files) if (playlist) this.#addFile(join(path, name), read);
    for (const { name, playlist, definition, data } of survey.files)
      if (!playlist) this.#add(join(path, name), definition, data);
    this.#noteCampaignFaults(path, survey);

    let count = survey.files.length;
    for (const name of listFolder(path).folders) count += this.#addFolder(join(path, name));
    this.#folders.set(key, count);
    return count;
  }

  #noteCampaignFaults(path: string, { files, definition: commonest }: Survey): void {
    const definition = files.find(({ playlist }) => playlist)?.definition ?? commonest;
    const first = files.find((file) => file.definition === definition);
    if (!definition || !first) return;
    const mustPlay = isCampaign(files, this.#options);
    const byName = new Map<string, Problem[]>();
    const mapOf = (name: string) => {
      const subject = this.#subjects.get(realPath(join(path, name)));
      return subject?.definition === definition ? subject.map : undefined;
    };
    for (const fault of campaignFaults(definition, path, mapOf)) {
      // A fault that names no file, such as having no `level01.txt`, marks a folder of loose levels.
      if (fault.file === undefined && !mustPlay) continue;
      const name = fault.file ?? first.name;
      if (!byName.get(name)?.push(fault)) byName.set(name, [fault]);
    }
    for (const [name, faults] of byName) {
      const file = join(path, name);
      if (!mustPlay && !this.#subjects.has(realPath(file))) {
        this.#inTheWay.add(file);
        continue;
      }
      const subject = this.#add(file, definition);
      // A file that is invalid even alone is told so in its own right.
      if (subject.problems || subject.text === undefined) continue;
      const other = mistakenFor(definition, file, subject.data);
      subject[mustPlay ? "problems" : "warnings"] = other
        ? [{ line: 1, column: 1, message: `this is ${other}` }]
        : faults;
    }
  }
}

/** One file that cannot be read, such as a link that leads nowhere, does not stop the others. */
function readSubject(
  file: string,
  definition: GameDefinition | undefined,
  known?: Uint8Array,
): Pick<Subject, "data" | "map" | "problems"> {
  try {
    const data = known ?? readLevelFile(file);
    if (!isMap(file)) return { data };
    const game = definition ?? gameOfMapFile(data);
    if (typeof game === "string") throw new UsageError(game);
    const map = readMapFile(game, file, data);
    return { data: Buffer.from(map.text), map };
  } catch (error) {
    const problems = isLevelError(error)
      ? error.problems
      : [{ line: 1, column: 1, message: messageOf(error) }];
    return { data: new Uint8Array(), problems };
  }
}

function parse(definition: GameDefinition, data: Uint8Array): Pick<Subject, "text" | "faults"> {
  try {
    return { text: definition.parseLevel(data).text };
  } catch (error) {
    if (!isLevelError(error)) throw error;
    return { faults: error.problems };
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
