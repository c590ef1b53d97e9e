import { orchard } from "./games/orchard/index.ts";
import { pacmen } from "./games/pacmen/index.ts";
import { peach } from "./games/peach/index.ts";
import { stars } from "./games/stars/index.ts";
import type { FileData } from "./levels/text.ts";
import type { GameDefinition } from "./runtime/definition.ts";
import { identifyFile } from "./runtime/identify-file.ts";

/** The name of a shipped game. */
export type GameName = "peach" | "pacmen" | "stars" | "orchard";

/** The shipped games by name. Importing this bundles all four. */
export const games: Readonly<Record<GameName, GameDefinition>> = { peach, pacmen, stars, orchard };

/** The shipped game of this name, if there is one. */
export function findGame(name: string): GameDefinition | undefined {
  return Object.values(games).find((game) => game.name === name);
}

/** What a file looks like: a level of a game, or its playlist. */
export interface Detection {
  readonly game: GameName;
  readonly playlist: boolean;
}

/** Tells the shipped game from a file's contents, even a broken file's; undefined if it looks like none. */
export function detectGame(data: FileData): Detection | undefined {
  const { sort, game } = identifyFile(Object.values(games), data);
  return game && { game: game.name as GameName, playlist: sort === "playlist" };
}
