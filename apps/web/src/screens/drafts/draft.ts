import type { GameDefinition } from "@tick-arcade/core";
import * as v from "valibot";
import { findSiteGame, gameId, siteGames } from "../catalog.ts";
import { type DrawnGame, newDrawing } from "./drawing.ts";

/** The most levels in one draft. */
export const MAX_LEVELS = 500;
/** The longest name of a draft or a level, in UTF-16 units. */
export const MAX_NAME_LENGTH = 60;

export type { DrawnGame };

/** Whether a game's levels can be drawn. */
export function isDrawn(game: GameDefinition | undefined): game is DrawnGame {
  return game?.format !== undefined;
}

/** The site's games whose levels can be drawn. */
export function drawnGames(): DrawnGame[] {
  return siteGames()
    .map(({ definition }) => definition)
    .filter(isDrawn);
}

/** The game with this id, if the site has it and its levels can be drawn. */
export function findDrawnGame(id: string): DrawnGame | undefined {
  return drawnGames().find((game) => gameId(game) === id);
}

/** The game with this id. Throws unless the site has it and its levels can be drawn. */
export function drawnGame(id: string): DrawnGame {
  const game = findDrawnGame(id);
  if (game) return game;
  const advice = findSiteGame(id) ? "" : " If you have its module, run: arcade serve --game MODULE";
  throw new Error(`This arcade cannot draw levels of "${id}".${advice}`);
}

const Fault = v.object({
  message: v.string(),
  cell: v.optional(v.object({ row: v.number(), column: v.number() })),
});

/** Something wrong with a level, and the cell to mark for it, if any. */
export type Fault = v.InferOutput<typeof Fault>;

const DraftLevel = v.object({
  name: v.string(),
  grid: v.pipe(
    v.array(v.pipe(v.string(), v.nonEmpty())),
    v.nonEmpty(),
    v.check((rows) => rows.every((row) => row.length === rows[0].length)),
    v.transform((rows): readonly string[] => rows),
  ),
  seconds: v.number(),
  /** What was wrong with the file that it came from, and does not show in the drawing. An edit drops it. */
  fileFaults: v.optional(v.array(Fault)),
});

/** One level of a draft. It is never changed in place, so what is worked out from it can be kept. */
export type DraftLevel = v.InferOutput<typeof DraftLevel>;

/** The rules that an author has changed, by name. A campaign under its game's own rules has none. */
export const ChangedRules = v.record(v.string(), v.union([v.number(), v.string()]));

/** The shape of a stored draft. */
export const Draft = v.object({
  id: v.string(),
  /** New at every save, so that a tab can tell when another has saved in between. */
  revision: v.string(),
  savedAtMs: v.number(),
  game: v.string(),
  name: v.string(),
  levels: v.pipe(v.array(DraftLevel), v.nonEmpty()),
  rules: v.optional(ChangedRules),
});

/** A level, or a campaign of them, as it is kept between visits. */
export type Draft = v.InferOutput<typeof Draft>;

/** A named list of one game's levels, and the rules to play them by. */
export type Campaign = Pick<Draft, "game" | "name" | "levels" | "rules">;

/** A new level with nothing in it but what it needs. */
export function blankLevel(game: DrawnGame): DraftLevel {
  return { name: "", ...newDrawing(game) };
}

/** What to call a draft. */
export function titleOf({ name }: Pick<Campaign, "name">): string {
  return name.trim() || "Untitled";
}

/** What to call the level at `index` of its campaign. */
export function levelTitle({ name }: Pick<DraftLevel, "name">, index: number): string {
  return name.trim() || `Level ${index + 1}`;
}

/** One of a draft's levels, as it is played or sent alone. */
export function levelAlone(draft: Campaign, index: number): Campaign {
  const level = draft.levels[index];
  const ownName = !draft.name.trim() && level.name.trim();
  return { ...draft, name: ownName || `${titleOf(draft)}: ${levelTitle(level, index)}`, levels: [level] };
}

/** A game's title, and its mods. */
export function fullTitle({ title, mods = [] }: GameDefinition): string {
  return mods.length > 0 ? `${title} with ${mods.join(" and ")}` : title;
}
