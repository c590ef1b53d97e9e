import { realpathSync, statSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { createGame, type GameDefinition } from "@tick-arcade/core";
import { MapFolder } from "@tick-arcade/tiled";
import { isMap } from "@tick-arcade/tiled/names";
import { problemsOf, UsageError } from "../common/errors.ts";
import { isFolder, readLevelFile } from "../common/files.ts";
import { listFolder } from "../loading/disk-folder.ts";
import { identify } from "../loading/identify.ts";
import { campaignFolder, gameOfMapFile, readLinkedFile } from "../loading/maps.ts";
import { type AskedRuling, isRulesName, type RuleOptions, readRuling } from "../loading/rules.ts";
import { surveyFolder } from "../loading/survey.ts";
import type { Watched } from "./changes.ts";

/** `levels/index.json`: what the page needs to read the levels as the command line would. */
export interface LevelIndex {
  readonly version: 1;
  readonly game: string;
  readonly name: string;
  /** Paths from the folder, with `/` between the parts. */
  readonly files: readonly string[];
  readonly playlist?: string;
  readonly single?: true;
  /** What the command line asks for, over the rules file among the files. */
  readonly ruling?: AskedRuling;
}

/** The files on offer: those of `--levels` that are levels, playlists, tilesets or their rules, and nothing else. */
export class ServedLevels implements Watched {
  /** The real path of the folder that the files are in. */
  readonly root: string;
  /** As of the last `refresh`. */
  index: LevelIndex;
  readonly #definition: GameDefinition;

  /** Throws a `UsageError` if there is nothing at `path`, or its game cannot be told. */
  constructor(path: string, given: GameDefinition | undefined, rules: RuleOptions) {
    const folder = isFolder(path);
    const real = realpathSync(path);
    const name = basename(real);
    const detected = folder ? undefined : identify(path, readLevelFile(path), given);
    const definition = given ?? (folder ? surveyFolder(real).definition : detected?.game);
    if (!definition && !folder && isMap(path))
      throw new UsageError(`${path}: ${gameOfMapFile(readLevelFile(path))}`);
    if (!definition) {
      throw new UsageError(
        `${path} holds no level that tells its game; give a game's own levels, or add --game`,
      );
    }
    this.root = folder ? real : dirname(real);
    this.#definition = definition;
    const sort = folder ? {} : detected?.sort === "playlist" ? { playlist: name } : { single: true as const };
    const ruling = Object.keys(rules).length > 0 && readRuling(rules, definition);
    // A wrong rule is refused here, and not in the page.
    if (ruling) createGame(definition, ruling);
    this.index = { version: 1, game: definition.name, name, files: [], ...sort, ...(ruling && { ruling }) };
    this.refresh();
  }

  /** Looks at the disk again. */
  refresh(): LevelIndex {
    let files: string[] = [];
    try {
      const named = [...this.#candidates(), ...listFolder(this.root).files.filter(isRulesName)];
      files = [...new Set(named)].filter((name) => this.#locate(name));
      files.push(...this.#linkedFrom(files.filter(isMap)));
    } catch {
      // The folder is being moved or saved, and has nothing on offer until it is back.
    }
    this.index = { ...this.index, files };
    return this.index;
  }

  list(): readonly string[] {
    return this.refresh().files;
  }

  /** A file's bytes, if it is on offer. One over the limit is cut just past it, for the page to refuse. */
  read(name: string): Uint8Array | undefined {
    const offered = this.index.files.includes(name) || this.refresh().files.includes(name);
    const path = offered && this.#locate(name);
    if (!path) return undefined;
    return /\.txt$/i.test(name) ? readLevelFile(path) : readLinkedFile(path);
  }

  #candidates(): string[] {
    const { single, playlist, name } = this.index;
    if (single) return [name];
    const found = playlist ? [{ name, playlist: true }] : surveyFolder(this.root, this.#definition).files;
    return found.flatMap((file) => [file.name, ...(file.playlist ? this.#entriesOf(file.name) : [])]);
  }

  #entriesOf(playlist: string): string[] {
    if (!this.#locate(playlist)) return [];
    const folder = campaignFolder(this.#definition, this.root);
    const { names = [] } = this.#definition.readPlaylist?.(folder, playlist) ?? {};
    return names.map((name) => folder.fileOf(name)).filter((name) => /\.txt$/i.test(name) || isMap(name));
  }

  /** The tilesets and templates that some maps use. A map can name any path, so only those within the folder that read as such count. */
  #linkedFrom(maps: readonly string[]): Set<string> {
    const readWithin = (name: string) => {
      const path = !/^([./]|[a-z]:)|\/\./i.test(name) && this.#locate(name);
      return path ? readLinkedFile(path) : undefined;
    };
    const folder = new MapFolder(
      this.#definition,
      { names: maps, read: (name) => readWithin(name) ?? "" },
      readWithin,
    );
    for (const name of maps) problemsOf(() => folder.read(name));
    return folder.linked.used;
  }

  /** A file's real path, unless a link takes it out of the folder or into a hidden file. */
  #locate(name: string): string | undefined {
    try {
      const path = join(this.root, name);
      const real = realpathSync(path);
      const inside = join(this.root, sep);
      const hidden = real !== path && real.includes(`${sep}.`, inside.length - 1);
      return real.startsWith(inside) && !hidden && statSync(real).isFile() ? real : undefined;
    } catch {
      return undefined;
    }
  }
}
