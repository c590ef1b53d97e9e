import { gameOfMap, readMap } from "@tick-arcade/tiled";
import { isMap, isTiledFile } from "@tick-arcade/tiled/names";
import { siteGames } from "../catalog.ts";
import { attempt } from "../drafts/faults.ts";
import { baseName, type Entry } from "./entry.ts";

/** Gives each map among some files as its game's text, and takes out the tilesets and templates that they use. */
export function withMapsRead(entries: readonly Entry[]): Entry[] {
  const games = siteGames().map(({ definition }) => definition);
  const files = new Map(entries.map(({ path, bytes }) => [path, bytes]));
  const used = new Set<string>();

  function readLinked(path: string): Uint8Array {
    // Files that were picked one by one have lost their folders.
    const found = [path, baseName(path)].find((each) => files.has(each));
    if (found === undefined) throw new Error("it is missing; open it together with the map");
    used.add(found);
    return files.get(found) ?? new Uint8Array();
  }

  function read({ path, bytes }: Entry): Entry {
    const game = gameOfMap(games, bytes);
    if (typeof game === "string")
      return { path, bytes, map: { problems: [{ line: 1, column: 1, message: game }] } };
    const { value, problems } = attempt(() => readMap(game, bytes, path, readLinked));
    if (!value) return { path, bytes, map: { problems } };
    return { path, bytes: new TextEncoder().encode(value.text), map: { ...value, game } };
  }

  const all = entries.map((entry) => (isMap(entry.path) ? read(entry) : entry));
  return all.filter(({ path, map }) => map || !(used.has(path) || isTiledFile(path)));
}
