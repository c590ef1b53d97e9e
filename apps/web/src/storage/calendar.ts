import { now } from "../ui/clock.ts";

const DAY_MS = 86_400_000;

/** A date, as in `2026-12-26`, with the time zone in which it was lived. */
export interface Day {
  readonly date: string;
  readonly zone: string;
}

/** The player's own day. A component that reads it is drawn again at midnight. */
export function today(): Day {
  const time = now();
  const wallClock = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
  const zone = new Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC";
  return { date: wallClock.toISOString().slice(0, 10), zone };
}

/** How many days the second date is after the first. */
export function daysBetween(first: string, second: string): number {
  return (Date.parse(second) - Date.parse(first)) / DAY_MS;
}

/** How far a zone's clocks are ahead of UTC on a date, in days. A zone unknown to this browser counts as UTC. */
function leadOf(zone: string, date: string): number {
  try {
    const format = new Intl.DateTimeFormat("en", { timeZone: zone, timeZoneName: "longOffset" });
    const [offset = "Z"] = /[+-]\d\d:\d\d$/.exec(format.format(Date.parse(date))) ?? [];
    return (Date.parse(date) - Date.parse(`${date}T00:00${offset}`)) / DAY_MS;
  } catch {
    return 0;
  }
}

/**
 * Whether a whole day of the player's lay between these two. After a move east, what was one date may be the
 * next by the new clock, so the date in between was not missed.
 */
export function isDayMissed(earlier: Day, later: Day): boolean {
  const between = daysBetween(earlier.date, later.date) - 1;
  if (between <= 0 || earlier.zone === later.zone) return between > 0;
  return between > Math.ceil(leadOf(later.zone, earlier.date) - leadOf(earlier.zone, earlier.date));
}
