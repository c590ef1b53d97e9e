import { quote } from "../engine/quote.ts";
import { drawingIn, type FileHead, headOf, type Recognition } from "../levels/file-head.ts";
import { fileProblem, LevelError, type Problem } from "../levels/problems.ts";
import { decodeText, type FileData } from "../levels/text.ts";
import type { GameDefinition } from "./definition.ts";

/** What a file is, by its contents and its name. */
export interface FileIdentity {
  /** `other` is anything that was not plainly meant for the arcade, such as notes. */
  readonly sort: "level" | "playlist" | OwnSort | "other";
  /** The game whose level or playlist it looks most like, if any. */
  readonly game: GameDefinition | undefined;
}

type OwnSort = keyof typeof OWN_FILES;

/** The arcade's files that are no game's levels, each with its mark. */
const OWN_FILES = {
  backup: /"tick-arcade-backup"/,
  replay: /"tick-arcade-replay"/,
  measurement: /"tick-arcade-measurement"/,
  rules: /"rules"\s*:\s*\{/,
};
const RANKS = { perhaps: 1, level: 2, playlist: 3 };
const MARKS_NAMED = 4;

/** Asks each game what it makes of a file, even a broken one. Of games that make as much of it, the first wins. */
export function identifyFile(games: readonly GameDefinition[], data: FileData, path = ""): FileIdentity {
  const head = headOf(data, path);
  const own = ownSortOf(head);
  if (own) return { sort: own, game: undefined };
  const [best] = games.flatMap((game) => claimOf(game, head) ?? []).sort((a, b) => b.strength - a.strength);
  if (best?.recognition === "playlist") return { sort: "playlist", game: best.game };
  const isLevel = best?.isPlain || games.some((game) => isNamedAsLevel(game, head.name));
  return { sort: isLevel ? "level" : "other", game: best?.game };
}

/**
 * The one thing to say of a file that `game` cannot read, in place of all its problems, if it is plainly something
 * else: another of the arcade's files, or a level or playlist of one of the `others`.
 */
export function mistakenFile(
  game: GameDefinition | undefined,
  others: readonly GameDefinition[],
  data: FileData,
  path = "",
): string | undefined {
  const { sort, game: owner } = identifyFile(others, data, path);
  if (sort in OWN_FILES) return `${sort === "rules" ? "a file of rules" : `a ${sort}`}, not a level`;
  if (!game || !owner || owner.name === game.name) return undefined;
  if (sort !== "playlist" && !canRead(owner, data)) return undefined;
  return `a ${sort === "playlist" ? sort : "level"} of ${owner.name}, not of ${game.name}`;
}

/** The same, for a file that looks like the work of some other program. */
export function foreignFile(game: GameDefinition, data: FileData): Problem | undefined {
  const { name, format } = game;
  const head = headOf(data, "");
  if (!format) {
    const isForeign = /^\s*\{\s*"/.test(head.text) && game.recognise && !game.recognise(head);
    return isForeign ? fileProblem("this is JSON of some other game or program") : undefined;
  }
  const { foreign, isMostlyOwn } = drawingIn(format, head);
  const lines = decodeText(data).split(/\r\n?|\n/);
  if (foreign.length === 0 || (isMostlyOwn && lines.length >= format.sides[0] / 2)) return undefined;
  const top = lines.findIndex((line) => line.trim() !== "");
  const line = Math.max(
    lines.findIndex((each, index) => index > top && each.includes(foreign[0])),
    top,
  );
  const named = foreign.slice(0, MARKS_NAMED).map(quote).join(" ");
  return {
    line: line + 1,
    column: lines[line].indexOf(foreign[0]) + 1,
    message: `this looks like a level of some other game: it is drawn with ${named}, which ${name} does not have`,
  };
}

function ownSortOf({ name, text }: FileHead): OwnSort | undefined {
  // A browser calls a second download "rules (1).json".
  if (/^rules( ?\(\d+\))?\.json$/i.test(name)) return "rules";
  if (!text.trimStart().startsWith("{")) return undefined;
  return (Object.keys(OWN_FILES) as OwnSort[]).find((sort) => OWN_FILES[sort].test(text));
}

function claimOf(game: GameDefinition, head: FileHead) {
  const { share, isMostlyOwn } = drawingIn(game.format, head);
  const byDefault = (): Recognition => {
    if (!game.format) return canRead(game, head.text) ? "level" : undefined;
    return share === 1 ? "level" : isMostlyOwn ? "perhaps" : undefined;
  };
  const recognition = game.recognise ? game.recognise(head) : byDefault();
  if (!recognition) return undefined;
  const isPlain = game.format ? isMostlyOwn && !/\.json$/i.test(head.name) : recognition === "level";
  return { game, recognition, isPlain, strength: RANKS[recognition] + share / 2 };
}

/** Whether a name is one that the game gives its own files, but for their numbers. */
function isNamedAsLevel(game: GameDefinition, name: string): boolean {
  const plain = (text: string) => text.toLowerCase().replace(/[-_ ]?\d*(?=\.)/, "");
  return Object.keys(game.writeCampaign([""])).some((own) => plain(own) === plain(name));
}

function canRead(game: GameDefinition, data: FileData): boolean {
  try {
    game.parseLevel(data);
    return true;
  } catch (error) {
    if (error instanceof LevelError) return false;
    throw error;
  }
}
