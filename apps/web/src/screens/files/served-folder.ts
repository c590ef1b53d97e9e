import {
  folderOf,
  type GameDefinition,
  type Level,
  type Problem,
  RULES_FILE,
  type RuleValues,
  readRules,
} from "@tick-arcade/core";
import { MapFolder } from "@tick-arcade/tiled";
import * as v from "valibot";
import { siteGames } from "../catalog.ts";
import { attempt } from "../drafts/faults.ts";
import type { Entry } from "./entry.ts";

/** Where `arcade serve` announces each saved file. */
export const EVENTS_URL = "levels/events";

const Index = v.object({
  version: v.literal(1),
  game: v.string(),
  name: v.string(),
  files: v.array(v.string()),
  playlist: v.optional(v.string()),
  single: v.optional(v.boolean()),
  ruling: v.optional(
    v.object({
      rules: v.record(v.string(), v.union([v.string(), v.number()])),
      rulesVersion: v.optional(v.number()),
    }),
  ),
});

/** The folder that `arcade serve --levels` offers, as it is now. */
export interface ServedFolder {
  readonly game: GameDefinition;
  readonly name: string;
  readonly entries: readonly Entry[];
  /** The level files in play order; none if the folder does not say which they are. */
  readonly order: readonly string[];
  /** None if there are problems. */
  readonly levels: readonly Level[] | undefined;
  readonly rules: RuleValues | undefined;
  readonly rulesVersion: number | undefined;
  readonly problems: readonly Problem[];
  /** What the levels leave out of their maps. */
  readonly notes: readonly string[];
}

const get = (url: string) => fetch(url, { cache: "no-store" });

/** None for a file that has gone since it was listed, as it does for a moment when some editors save. */
async function fetchFile(path: string): Promise<Entry[]> {
  const response = await get(`levels/files/${path.split("/").map(encodeURIComponent).join("/")}`);
  return response.ok ? [{ path, bytes: new Uint8Array(await response.arrayBuffer()) }] : [];
}

/** Fetches and reads the served folder. Gives undefined if this site serves none; rejects if it is down. */
export async function fetchFolder(): Promise<ServedFolder | undefined> {
  const listing = await get("levels/index.json");
  const index = v.safeParse(Index, await listing.json().catch(() => undefined));
  const game =
    index.success && siteGames().find(({ definition }) => definition.name === index.output.game)?.definition;
  if (!index.success || !game) return undefined;
  const { name, files, playlist, single, ruling } = index.output;
  const paths = new Set(playlist === undefined ? files : [...files, playlist]);
  const entries = (await Promise.all([...paths].map(fetchFile))).flat();
  const served = folderOf(Object.fromEntries(entries.map(({ path, bytes }) => [path, bytes])));
  const folder = new MapFolder(game, served, (path) => {
    if (served.names.includes(path)) return served.read(path);
    throw new Error("it is missing, damaged, or outside the folder that is served");
  });
  const isAlone = single && entries[0]?.path === name;
  const order = isAlone ? [entries[0].path] : (attempt(() => folder.listCampaign(playlist)).value ?? []);
  const { value: levels, problems } = attempt(() =>
    isAlone ? [folder.readLevel(name)] : folder.readCampaign(playlist),
  );
  const beside = entries.find(({ path }) => path.toLowerCase() === RULES_FILE);
  const rules = attempt(() => beside && readRules(game, beside.bytes, beside.path));
  const all = [...rules.problems, ...problems];
  return {
    game,
    name,
    entries,
    order,
    levels: all.length > 0 ? undefined : levels,
    rules: ruling ? { ...rules.value, ...ruling.rules } : rules.value,
    rulesVersion: ruling?.rulesVersion,
    problems: all,
    notes: [...folder.maps].flatMap(([path, { notes }]) => notes.map((note) => `${path}: ${note}.`)),
  };
}
