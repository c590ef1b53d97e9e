import { type FileIdentity, type GameDefinition, games, identifyFile, mistakenFile } from "@tick-arcade/core";

const SHIPPED = Object.values(games);

/** What a file is, and of which game: one that the user has `given` comes before the shipped ones. */
export function identify(path: string, data: Uint8Array, given?: GameDefinition): FileIdentity {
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
