import {
  decodeText,
  folderOf,
  type GameDefinition,
  type Level,
  type LevelFolder,
  type Problem,
  RULES_FILE,
  type RuleValues,
  readRules,
} from "@tick-arcade/core";
import { gameId } from "../catalog.ts";
import { type Campaign, type DraftLevel, isDrawn, MAX_LEVELS, MAX_NAME_LENGTH } from "../drafts/draft.ts";
import { attempt, readLevel } from "../drafts/faults.ts";
import { kindOf } from "./detect.ts";
import { BYTES_TO_SNIFF, baseName, type Entry, folderName, isReplay, stemOf } from "./entry.ts";

/** What a heap of files turned out to hold. */
export interface Haul {
  readonly campaigns: Campaign[];
  /** Levels of games that have no editor. */
  readonly undrawn: {
    readonly game: GameDefinition;
    readonly level: Level;
    readonly path: string;
    readonly rules?: RuleValues | undefined;
  }[];
  readonly replays: Entry[];
  readonly problems: Problem[];
  /** The paths of files that look like no game's. */
  readonly skipped: string[];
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

/** A playlist's files in its order, as far as they can be found, and its problems. */
function readPlaylist(game: GameDefinition, all: LevelFolder, path: string) {
  let reading = attempt(() => game.listCampaign(all, path));
  const { problems } = reading;
  const lines = decodeText(all.read(path)).split(/\r\n?|\n/);
  // Blanking the missing files makes a right count wrong, so that takes a second round.
  for (let round = 0; round < 2 && !reading.value; round++) {
    for (const { line } of reading.problems) lines[line - 1] = "";
    const read = (name: string) => (name === path ? lines.join("\n") : all.read(name));
    reading = attempt(() => game.listCampaign({ names: all.names, read }, path));
  }
  return { paths: reading.value ?? [], problems };
}

/** Groups files by the playlists among them, and what is left by folder and game. */
function groupFiles(all: LevelFolder, haul: Haul): Group[] {
  const kinds = new Map(
    all.names.filter((path) => !isRulesFile(path, all)).map((path) => [path, kindOf(all.read(path))]),
  );
  const groups: Group[] = [];
  const taken = new Set<string>();
  for (const [path, kind] of kinds) {
    if (!kind?.playlist) continue;
    const { paths, problems } = readPlaylist(kind.game, all, path);
    for (const problem of problems) haul.problems.push(problem);
    for (const name of [path, ...paths]) taken.add(name);
    groups.push({ game: kind.game, folder: folderName(path), paths });
  }
  const loose = new Map<string, Group & { paths: string[] }>();
  for (const [path, kind] of kinds) {
    if (taken.has(path)) continue;
    if (decodeText(all.read(path).slice(0, 8)) === "")
      haul.problems.push({ file: path, line: 1, column: 1, message: "the file is empty" });
    else if (!kind) haul.skipped.push(path);
    else {
      const key = `${gameId(kind.game)}/${folderName(path)}`;
      const group = loose.get(key) ?? { game: kind.game, folder: folderName(path), paths: [] };
      loose.set(key, group);
      group.paths.push(path);
    }
  }
  for (const group of loose.values()) haul.problems.push(...numberingProblems(group, all));
  return [...groups, ...loose.values()];
}

/** A gap in a folder's numbers is worth telling; files that were picked one by one need no numbers. */
function numberingProblems({ game, folder, paths }: Group, all: LevelFolder): Problem[] {
  if (folder === "" || !isDrawn(game)) return [];
  const own = { names: paths.map(baseName), read: (name: string) => all.read(folder + name) };
  const { problems } = attempt(() => game.listCampaign(own));
  return problems.flatMap((problem) => (problem.file ? [{ ...problem, file: folder + problem.file }] : []));
}

/** A second download is called "rules (1).json", and an exported file is known by its text under any name. */
const isRulesFile = (path: string, all: LevelFolder) =>
  /^rules( ?\(\d+\))?\.json$/i.test(baseName(path)) ||
  /^\s*\{(?=.*"game"\s*:).*"rules"\s*:\s*\{/s.test(decodeText(all.read(path).slice(0, BYTES_TO_SNIFF)));

/** A folder's files of rules. The first is the one to play by: `rules.json`, as on the command line. */
function rulesFilesIn(folder: string, all: LevelFolder): string[] {
  const isUsual = (path: string) => Number(baseName(path).toLowerCase() === RULES_FILE);
  const paths = all.names.filter((name) => folderName(name) === folder && isRulesFile(name, all));
  return paths.sort((a, b) => isUsual(b) - isUsual(a));
}

/** The good rules in the file beside a group's levels, if there is one that changes any. */
function rulesBeside({ game, folder }: Group, all: LevelFolder, haul: Haul): RuleValues | undefined {
  const [path] = rulesFilesIn(folder, all);
  if (path === undefined) return undefined;
  const leaveOut = (problem: Problem) => haul.problems.push({ ...problem, file: path });
  const { value = {}, problems } = attempt(() => readRules(game, all.read(path), path, leaveOut));
  for (const problem of problems) haul.problems.push(problem);
  return Object.keys(value).length > 0 ? value : undefined;
}

function readGroup(group: Group, all: LevelFolder, haul: Haul): void {
  const { game, folder, paths } = group;
  const rules = rulesBeside(group, all, haul);
  if (paths.length > MAX_LEVELS) throw new Error(`a campaign is over the limit of ${MAX_LEVELS} levels`);
  const read = new Map<string, DraftLevel>();
  for (const path of new Set(paths)) {
    const { value = [], problems } = attempt(() => {
      if (!isDrawn(game))
        return void haul.undrawn.push({ game, path, rules, level: game.parseLevel(all.read(path)) });
      const { level, problems } = readLevel(game, all.read(path), nameFrom(path));
      read.set(path, level);
      return problems;
    });
    for (const problem of [...value, ...problems]) haul.problems.push({ ...problem, file: path });
  }
  const levels = paths.flatMap((path) => read.get(path) ?? []);
  const stem = stemOf(folder) || (paths.length === 1 ? stemOf(paths[0]) : "");
  const name = haul.campaigns.some((other) => other.name === stem) ? `${stem} (other levels)`.trim() : stem;
  if (levels.length > 0)
    haul.campaigns.push({ game: gameId(game), name: name.slice(0, MAX_NAME_LENGTH), levels, rules });
}

/** Sorts files into campaigns. A broken level is kept if it can be drawn at all. */
export function sortOut(entries: readonly Entry[]): Haul {
  const sorted = entries.toSorted((a, b) => inOrder(a.path, b.path));
  const replays = sorted.filter(isReplay);
  const rest = sorted.filter((entry) => !replays.includes(entry));
  const all = folderOf(Object.fromEntries(rest.map(({ path, bytes }) => [path, bytes])));
  const haul: Haul = { campaigns: [], undrawn: [], replays, problems: [], skipped: [] };
  const groups = groupFiles(all, haul);
  for (const group of groups) readGroup(group, all, haul);
  for (const folder of new Set(all.names.map(folderName))) {
    const files = rulesFilesIn(folder, all);
    const used = groups.some((group) => group.folder === folder) && files.shift();
    const message = used
      ? `left out: the levels take their rules from ${baseName(used)}`
      : "rules without levels; open them together";
    for (const file of files) haul.problems.push({ file, line: 1, column: 1, message });
  }
  return haul;
}
