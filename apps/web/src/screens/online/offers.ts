import { fingerprint, type Game, type GameDefinition, type Level, type Run, runOf } from "@tick-arcade/core";
import type { Match, Terms } from "@tick-arcade/net";
import { today } from "../../storage/calendar.ts";
import { CAMPAIGN, type Category, OWN_LEVELS } from "../../storage/category.ts";
import { presentationOf } from "../catalog.ts";
import { categoryOf, nextSeed, type OwnLevels } from "../play/index.ts";
import { dailyCategory, dailyOptions } from "../ways/daily/play.tsx";
import { recipeOfLevel } from "../ways/endless/level-recipe.ts";
import { ENDLESS_CATEGORY } from "../ways/endless/play.tsx";
import { makeLevel } from "../ways/generated/make-level.ts";

/** What a host puts in a room. */
export interface Offer {
  run: Run;
  terms: Terms;
}

/** A label is `daily DATE`, or `levels KEY TITLE`. It comes from the other side, so it may be anything. */
const DAILY_LABEL = /^daily (\d{4}-\d\d-\d\d)$/;
const LEVELS_LABEL = /^levels ([\da-z-]+) (.*)$/s;
/** In characters, so that a label stays within the room's limit. */
const LONGEST_TITLE = 80;

/** Some levels, or without them the campaign. */
export function offerLevels(definition: GameDefinition, own?: OwnLevels): Offer {
  const { title, category, ...options } = own ?? {};
  const run = runOf(definition, { ...options, seed: nextSeed(), players: 2 });
  if (!own) return { run, terms: {} };
  const kept = category ?? categoryOf(own);
  return { run, terms: { label: `levels ${kept.key} ${[...kept.title].slice(0, LONGEST_TITLE).join("")}` } };
}

/** The level that an endless run meets at a number, from 1. */
export function endlessLevel(
  definition: GameDefinition,
  seed: number,
  number: number,
  life: AbortSignal,
): Promise<Level> {
  return makeLevel(presentationOf(definition), recipeOfLevel(seed, number), life);
}

export async function offerEndless(definition: GameDefinition, life: AbortSignal): Promise<Offer> {
  const seed = nextSeed();
  const levels = [await endlessLevel(definition, seed, 1, life)];
  return { run: runOf(definition, { seed, levels, players: 2 }), terms: { addsLevels: true } };
}

export async function offerDaily(definition: GameDefinition, life: AbortSignal): Promise<Offer> {
  const { date } = today();
  const options = await dailyOptions(presentationOf(definition), date, life);
  return { run: runOf(definition, { ...options, players: 2 }), terms: { label: `daily ${date}` } };
}

/** The run that follows another: the Daily as it was, and any other with a new seed. */
export async function rematchOf(
  definition: GameDefinition,
  { run, terms }: Offer,
  life: AbortSignal,
): Promise<Run> {
  if (terms.addsLevels) return (await offerEndless(definition, life)).run;
  return DAILY_LABEL.test(terms.label ?? "") ? run : { ...run, seed: nextSeed() };
}

function isCampaign({ definition, run }: Game): boolean {
  const campaign = runOf(definition, { seed: run.seed, players: 2 });
  return fingerprint({ ...campaign, startLevel: run.startLevel }) === fingerprint(run);
}

function categoryAlone({ recorder: { game }, terms: { addsLevels, label = "" } }: Match): Category {
  const [, date] = DAILY_LABEL.exec(label) ?? [];
  const [, key, title] = LEVELS_LABEL.exec(label) ?? [];
  if (addsLevels) return ENDLESS_CATEGORY;
  if (date) return dailyCategory(date);
  if (key) return { ...CAMPAIGN, way: OWN_LEVELS, key, title };
  return isCampaign(game) ? CAMPAIGN : categoryOf({ levels: game.options.levels, rules: game.run.rules });
}

/** Where a room's run is saved and ranked: with those of two at one keyboard. */
export const categoryOfMatch = (match: Match): Category => ({ ...categoryAlone(match), players: 2 });
