import { daysBetween, today } from "../../../storage/calendar.ts";
import { counted } from "../../../ui/words.ts";

/** A streak's length, as a line of its own. */
export const streakLine = (days: number) => `Streak: ${counted(days, "day")}`;

/** What to call the Daily of a date, just now. */
export function dailyName(date: string): string {
  const daysAgo = daysBetween(date, today().date);
  if (daysAgo === 0) return "Daily";
  return daysAgo === 1 ? "yesterday's Daily" : `the Daily of ${date}`;
}

/** Which day a run is for, and so which day it counts for. */
export function dateLine(date: string): string {
  const daysAgo = daysBetween(date, today().date);
  if (daysAgo === 0) return `Today's Daily, ${date}`;
  return `This is ${dailyName(date)}${daysAgo === 1 ? `, ${date}` : ""}. It counts for that day.`;
}
