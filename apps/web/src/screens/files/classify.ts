import {
  decodeText,
  type FileIdentity,
  folderOf,
  type GameDefinition,
  type Level,
  type LevelFolder,
  type Problem,
  RULES_FILE,
  type RuleValues,
  readRules,
} from "@tick-arcade/core";
import { textNameOf } from "@tick-arcade/tiled/names";
import { gameId } from "../catalog.ts";
import { type Campaign, type DraftLevel, isDrawn, MAX_LEVELS, MAX_NAME_LENGTH } from "../drafts/draft.ts";
import { attempt, readLevel } from "../drafts/faults.ts";
import { baseName, type Entry, folderName, stemOf } from "./entry.ts";
import { identify } from "./identify.ts";

/** What the opened files hold. */
export interface FoundFiles {
  readonly campaigns: Campaign[];
  /** Levels of games that have no editor. */
  readonly uneditable: {
    readonly game: GameDefinition;
    readonly level: Level;
    readonly path: string;
    readonly rules?: RuleValues | undefined;
  }[];
  readonly replays: Entry[];
  readonly problems: Problem[];
  /** The paths of files that look like no game's. */
  readonly skipped: string[];
  /** What the levels leave out of the maps that they were read from. */
  readonly notes: string[];
}

/** The files that were brought, and what each is. */
interface Files extends LevelFolder {
  readonly identities: ReadonlyMap<string, FileIdentity>;
  readonly maps: ReadonlyMap<string, Entry["map"]>;
}

/** One game's files, in play order. */
interface Group {
  readonly game: GameDefinition;
  readonly folder: string;
  readonly paths: readonly string[];
}

const inOrder = new Intl.Collator("en", { numeric: true }).compare;

/** A name such as `level01` says less than the level's place in its list, and is wrong once it is moved. */
const nameFrom = (path: string) => stemOf(path).replace(/^(level|board)[ _-]?\d+$/i, "");

/** Groups files by the playlists among them, and what is left by folder and game. */
function groupFiles(all: Files, found: FoundFiles): Group[] {
  const groups: Group[] = [];
  const taken = new Set<string>();
  const asText = new Map(all.names.map((name) => [textNameOf(name), name]));
  for (const [path, { sort, game }] of all.identities) {
    if (sort !== "playlist" || !game?.readPlaylist) continue;
    const { names: listed, problems } = game.readPlaylist(
      { ...all, names: [...all.names, ...asText.keys()] },
      path,
    );
    const names = listed.map((name) => (all.identities.has(name) ? name : (asText.get(name) ?? name)));
    for (const problem of problems) found.problems.push(problem);
    for (const name of [path, ...names]) taken.add(name);
    groups.push({ game, folder: folderName(path), paths: names });
  }
  const loose = new Map<string, Group & { paths: string[] }>();
  for (const [path, { sort, game }] of all.identities) {
    if (taken.has(path) || sort === "rules" || sort === "replay") continue;
    if (all.maps.get(path) && !game) continue;
    if (decodeText(all.read(path).slice(0, 8)) === "")
      found.problems.push({ file: path, line: 1, column: 1, message: "the file is empty" });
    else if (!game) found.skipped.push(path);
    else {
      const key = `${gameId(game)}/${folderName(path)}`;
      const group = loose.get(key) ?? { game, folder: folderName(path), paths: [] };
      loose.set(key, group);
      group.paths.push(path);
    }
  }
  for (const group of loose.values()) found.problems.push(...numberingProblems(group, all));
  return [...groups, ...loose.values()];
}

/** A gap in a folder's numbers is worth telling; files that were picked one by one need no numbers. */
function numberingProblems({ game, folder, paths }: Group, all: Files): Problem[] {
  if (folder === "" || !isDrawn(game)) return [];
  const own = { names: paths.map(baseName).map(textNameOf), read: (name: string) => all.read(folder + name) };
  const { problems } = attempt(() => game.listCampaign(own));
  return problems.flatMap((problem) => (problem.file ? [{ ...problem, file: folder + problem.file }] : []));
}

/** A folder's files of rules. The first is the one to play by: `rules.json`, as on the command line. */
function rulesFilesIn(folder: string, all: Files): string[] {
  const isUsual = (path: string) => Number(baseName(path).toLowerCase() === RULES_FILE);
  const paths = all.names.filter(
    (name) => folderName(name) === folder && all.identities.get(name)?.sort === "rules",
  );
  return paths.sort((a, b) => isUsual(b) - isUsual(a));
}

/** The good rules in the file beside a group's levels, if there is one that changes any. */
function rulesBeside({ game, folder }: Group, all: Files, found: FoundFiles): RuleValues | undefined {
  const [path] = rulesFilesIn(folder, all);
  if (path === undefined) return undefined;
  const leaveOut = (problem: Problem) => found.problems.push({ ...problem, file: path });
  const { value = {}, problems } = attempt(() => readRules(game, all.read(path), path, leaveOut));
  for (const problem of problems) found.problems.push(problem);
  return Object.keys(value).length > 0 ? value : undefined;
}

function readGroup(group: Group, all: Files, found: FoundFiles): void {
  const { game, folder, paths } = group;
  const rules = rulesBeside(group, all, found);
  if (paths.length > MAX_LEVELS) throw new Error(`a campaign is over the limit of ${MAX_LEVELS} levels`);
  const read = new Map<string, DraftLevel>();
  for (const path of new Set(paths)) {
    const map = all.maps.get(path);
    if (map && !map.game) continue;
    const { value = [], problems } = attempt(() => {
      if (!isDrawn(game))
        return void found.uneditable.push({ game, path, rules, level: game.parseLevel(all.read(path)) });
      const { level, problems } = readLevel(game, all.read(path), nameFrom(path));
      read.set(path, level);
      return problems;
    });
    // A map's problems have been told, by its own cells.
    for (const problem of map ? [] : [...value, ...problems]) found.problems.push({ ...problem, file: path });
  }
  const levels = paths.flatMap((path) => read.get(path) ?? []);
  const stem = stemOf(folder) || (paths.length === 1 ? stemOf(paths[0]) : "");
  const name = found.campaigns.some((other) => other.name === stem) ? `${stem} (other levels)`.trim() : stem;
  if (levels.length > 0)
    found.campaigns.push({ game: gameId(game), name: name.slice(0, MAX_NAME_LENGTH), levels, rules });
}

/** Sorts files into campaigns. A broken level is kept if it can be drawn at all. */
export function classifyFiles(entries: readonly Entry[]): FoundFiles {
  const sorted = entries.toSorted((a, b) => inOrder(a.path, b.path));
  const identities = new Map(
    sorted.map(({ path, bytes, map }): [string, FileIdentity] => [
      path,
      map ? { sort: "level", game: map.game } : identify(bytes, path),
    ]),
  );
  const maps = new Map(sorted.map(({ path, map }) => [path, map]));
  const replays = sorted.filter(({ path }) => identities.get(path)?.sort === "replay");
  const all = {
    ...folderOf(Object.fromEntries(sorted.map(({ path, bytes }) => [path, bytes]))),
    identities,
    maps,
  };
  const found: FoundFiles = { campaigns: [], uneditable: [], replays, problems: [], skipped: [], notes: [] };
  for (const [file, map] of maps) {
    for (const problem of map?.problems ?? []) found.problems.push({ ...problem, file });
    for (const note of map?.notes ?? []) found.notes.push(`${baseName(file)}: ${note}.`);
  }
  const groups = groupFiles(all, found);
  for (const group of groups) readGroup(group, all, found);
  for (const folder of new Set(all.names.map(folderName))) {
    const files = rulesFilesIn(folder, all);
    const used = groups.some((group) => group.folder === folder) && files.shift();
    const message = used
      ? `left out: the levels take their rules from ${baseName(used)}`
      : "rules without levels; open them together";
    for (const file of files) found.problems.push({ file, line: 1, column: 1, message });
  }
  return found;
}
