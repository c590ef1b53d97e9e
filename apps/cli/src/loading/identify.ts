import { type FileIdentity, type GameDefinition, games, identifyFile, mistakenFile } from "@tick-arcade/core";
import { isMap } from "@tick-arcade/tiled/names";
import { gameOfMapFile } from "./maps.ts";

const SHIPPED = Object.values(games);

/** What a file is, and of which game: one that the user has `given` comes before the shipped ones. */
export function identify(path: string, data: Uint8Array, given?: GameDefinition): FileIdentity {
  if (isMap(path)) {
    const game = gameOfMapFile(data, given);
    return { sort: "level", game: typeof game === "string" ? undefined : game };
  }
  return identifyFile(given ? [given, ...SHIPPED] : SHIPPED, data, path);
}

/** What a file is, such as "a level of pacmen, not of peach", if it is plainly no level of this game. */
export function mistakenFor(
  definition: GameDefinition | undefined,
  path: string,
  data: Uint8Array,
): string | undefined {
  return mistakenFile(definition, SHIPPED, data, path);
}
