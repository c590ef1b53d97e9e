import { type FileData, type FileIdentity, identifyFile } from "@tick-arcade/core";
import { siteGames } from "../catalog.ts";
import { baseName } from "./entry.ts";

/** What a file is. An author's own game or mod comes before the shipped ones, and a damaged replay is known by name. */
export function identify(data: FileData, path: string): FileIdentity {
  if (/\.replay(\W.*)?\.json$|\.replay$/i.test(baseName(path))) return { sort: "replay", game: undefined };
  const games = siteGames().map(({ definition }) => definition);
  return identifyFile(games, data, path);
}
