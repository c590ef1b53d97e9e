import { join } from "node:path";
import { type FileIdentity, type GameDefinition, games, HEAD_BYTES } from "@tick-arcade/core";
import { isMap } from "@tick-arcade/tiled/names";
import { readLevelFile, readUpTo } from "../common/files.ts";
import { listFolder } from "./disk-folder.ts";
import { identify } from "./identify.ts";

/** A file that is a level or a playlist. */
export interface FoundFile {
  readonly name: string;
  /** Undefined if neither the file nor those around it tell. */
  readonly definition: GameDefinition | undefined;
  readonly playlist: boolean;
  /** A map's bytes, if they were read to tell its game. Reading the map from these saves parsing it again. */
  readonly data: Uint8Array | undefined;
}

/** What a folder's own files are. */
export interface Survey {
  readonly files: readonly FoundFile[];
  /** The `.txt` files that look like no level. */
  readonly skipped: readonly string[];
  /** The game that most of the files are of. */
  readonly definition: GameDefinition | undefined;
}

type Identity = FileIdentity & { readonly data?: Uint8Array };

/** Sorts out a folder's own files. With a `given` game, every level is taken to be of it. */
export function surveyFolder(path: string, given?: GameDefinition): Survey {
  const found: (Identity & { name: string })[] = [];
  const skipped: string[] = [];
  for (const name of listFolder(path).files.filter((file) => /\.(txt|json)$/i.test(file) || isMap(file))) {
    const identity = identifyInFolder(join(path, name), given);
    if (identity.sort === "level" || identity.sort === "playlist") found.push({ name, ...identity });
    else if (isText(name)) skipped.push(name);
  }
  const votes = (definition: GameDefinition) => found.filter(({ game }) => game === definition).length;
  const [commonest] = Object.values(games).sort((a, b) => votes(b) - votes(a));
  const definition = given ?? (votes(commonest) > 0 ? commonest : undefined);
  const files = found.map(({ name, sort, game, data }) => ({
    name,
    definition: given ?? game ?? definition,
    playlist: sort === "playlist",
    data,
  }));
  return { files, skipped, definition };
}

const isText = (name: string) => /\.txt$/i.test(name);

function identifyInFolder(path: string, given: GameDefinition | undefined): Identity {
  if (given && isMap(path)) return { sort: "level", game: given };
  // A game that says nothing of its files takes every text file for a level, as it does in a campaign.
  const head = given && !given.recognise ? undefined : readHead(path);
  if (head) return { ...identify(path, head, given), ...(isMap(path) && { data: head }) };
  return isText(path) ? { sort: "level", game: undefined } : identify(path, new Uint8Array());
}

/** A file that cannot be read may be a level, and is reported when it is read in earnest. */
function readHead(path: string): Uint8Array | undefined {
  try {
    // A map may name its game at its end.
    return isMap(path) ? readLevelFile(path) : readUpTo(path, HEAD_BYTES);
  } catch {
    return undefined;
  }
}
