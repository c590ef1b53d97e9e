import * as v from "valibot";
import { type Day, daysBetween, isDayMissed, today } from "./calendar.ts";
import { defineStore } from "./store.ts";

/** The most that one time zone's date is ahead of another's, in days. */
const WIDEST_LEAD = 2;

const IsoDate = v.pipe(v.string(), v.isoDate());
const Dailies = v.record(v.string(), v.record(IsoDate, v.string()));
type Dailies = v.InferOutput<typeof Dailies>;

/** Version 1 listed dates alone, and they were UTC's. */
function withZones(old: unknown): Dailies {
  const games = Object.entries(v.parse(v.record(v.string(), v.array(IsoDate)), old));
  const inUtc = (dates: string[]) => Object.fromEntries(dates.map((date) => [date, "UTC"]));
  return Object.fromEntries(games.map(([game, dates]) => [game, inUtc(dates)]));
}

/** By game, the dates whose Daily has been completed, each with the time zone in which that first happened. */
const dailies = defineStore({
  key: "dailies",
  version: 2,
  schema: Dailies,
  migrations: { 1: withZones },
  fallback: {},
  asksBeforeClosing: true,
  merge: (here, restored) =>
    Object.entries(restored).reduce((all, [game, zones]) => withDates(all, game, zones), here),
});

function withDates(all: Dailies, game: string, zones: Dailies[string]): Dailies {
  return { ...all, [game]: { ...zones, ...all[game] } };
}

/** Notes that a date's Daily has been completed. */
export function completeDaily(game: string, date: string): void {
  dailies.update((all) => withDates(all, game, { [date]: today().zone }));
}

/** How many Dailies have been completed in a row. A streak lives until a whole day has been missed. */
export function streakOf(game: string): { days: number; hasToday: boolean } {
  const now = today();
  const zones = dailies.read()[game] ?? {};
  let [days, inARow] = [0, 0];
  let previous: Day | undefined;
  for (const date of Object.keys(zones).sort()) {
    // After a move west, a date that is done can still lie ahead.
    if (daysBetween(now.date, date) > WIDEST_LEAD) break;
    const day = { date, zone: zones[date] };
    inARow = previous && !isDayMissed(previous, day) ? inARow + 1 : 1;
    if (!isDayMissed(day, now)) days = Math.max(days, inARow);
    previous = day;
  }
  return { days, hasToday: now.date in zones };
}
