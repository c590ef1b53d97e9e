import { afterEach, expect, test, vi } from "vitest";
import { readBackup, restoreBackup, writeBackup } from "../../src/storage/backup.ts";
import { today } from "../../src/storage/calendar.ts";
import { completeDaily, streakOf } from "../../src/storage/dailies.ts";
import { eraseStorage, stored, storeSample } from "./support.ts";

const [LA, SYDNEY, BERLIN] = ["America/Los_Angeles", "Australia/Sydney", "Europe/Berlin"];

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

/** Puts the player in a time zone, at this time by its clocks. */
function beIn(zone, time) {
  vi.stubEnv("TZ", zone);
  vi.setSystemTime(new Date(time));
}

function winIn(zone, ...times) {
  for (const time of times) {
    beIn(zone, time);
    completeDaily("peach", today().date);
  }
}

function streakIn(zone, time) {
  beIn(zone, time);
  return streakOf("peach").days;
}

/** Stores what the release would have for wins at these times, by a zone's clocks. */
function storeReleasedWins(zone, ...times) {
  vi.stubEnv("TZ", zone);
  const peach = times.map((time) => new Date(time).toISOString().slice(0, 10));
  stored.setItem("tick-arcade:dailies", JSON.stringify({ version: 1, data: { peach } }));
}

test.each([LA, SYDNEY, "Asia/Kathmandu"])("the day turns over at midnight in %s", (zone) => {
  const dates = ["2027-03-01T00:00", "2027-03-01T23:59:59", "2027-03-02T00:00"].map((time) => {
    beIn(zone, time);
    return today().date;
  });
  expect(dates).toEqual(["2027-03-01", "2027-03-01", "2027-03-02"]);
});

test("in Los Angeles, Monday morning and Tuesday evening are a streak, until Wednesday is over", () => {
  winIn(LA, "2027-03-01T09:00", "2027-03-02T18:00");
  expect(streakOf("peach")).toEqual({ days: 2, hasToday: true });
  expect([streakIn(LA, "2027-03-03T23:59"), streakIn(LA, "2027-03-04T00:00")]).toEqual([2, 0]);
});

test.each([
  ["forward", ["2027-03-13", "2027-03-14", "2027-03-15"]],
  ["back", ["2027-11-06", "2027-11-07", "2027-11-08"]],
])("the day on which the clocks go %s counts as any other", (_way, [before, on, after]) => {
  winIn(LA, `${before}T23:59`, `${after}T00:01`);
  expect(streakOf("peach").days).toBe(1);
  winIn(LA, `${on}T23:59`);
  expect(streakIn(LA, `${after}T12:00`)).toBe(3);
});

test("a flight east over the date line skips a date, and the streak goes on, also back at home", () => {
  winIn(LA, "2027-03-01T20:00", "2027-03-02T20:00");
  expect(streakIn(SYDNEY, "2027-03-04T08:00")).toBe(2);
  expect(streakIn(SYDNEY, "2027-03-05T08:00")).toBe(0);
  winIn(SYDNEY, "2027-03-04T08:00", "2027-03-05T08:00");
  expect(streakIn(LA, "2027-03-04T19:00")).toBe(4);
  winIn(LA, "2027-03-06T09:00");
  expect(streakOf("peach").days).toBe(5);
});

test("the longest jump between zones breaks no streak, and a move west forgives no missed day", () => {
  winIn("Pacific/Pago_Pago", "2027-03-01T23:30");
  winIn("Pacific/Kiritimati", "2027-03-04T00:10");
  expect(streakOf("peach").days).toBe(2);
  expect(streakIn(BERLIN, "2027-03-06T00:00")).toBe(0);
});

test.each([
  [SYDNEY, "09:00"],
  [BERLIN, "00:30"],
  [LA, "09:00"],
  [LA, "18:00"],
])("a streak that the release stored in %s, playing at %s, goes on by local days", (zone, hour) => {
  storeReleasedWins(zone, ...[1, 2, 3].map((day) => `2027-03-0${day}T${hour}`));
  for (const time of [`03T${hour}`, "03T23:59", "04T23:59"])
    expect(streakIn(zone, `2027-03-${time}`)).toBe(3);
  // One who played in the evening has had the next date's level already.
  const isAhead = streakOf("peach").hasToday;
  winIn(zone, `2027-03-04T${hour}`, `2027-03-05T${hour}`);
  expect(streakIn(zone, "2027-03-06T23:59")).toBe(isAhead ? 4 : 5);
  expect(streakIn(zone, "2027-03-07T00:00")).toBe(0);
});

test("a win under a clock that was years fast hides no streak, and starts none", () => {
  winIn(LA, "2031-01-01T12:00");
  expect(streakIn(LA, "2027-03-01T12:00")).toBe(0);
  winIn(LA, "2027-03-01T12:00", "2027-03-02T12:00");
  expect(streakOf("peach").days).toBe(2);
});

test("a zone that this browser does not know costs no streak", () => {
  const data = { peach: { "2027-03-01": "Moon/Tranquillity" } };
  stored.setItem("tick-arcade:dailies", JSON.stringify({ version: 2, data }));
  expect([streakIn(LA, "2027-03-02T12:00"), streakIn(LA, "2027-03-09T12:00")]).toEqual([1, 0]);
});

test.each([
  [1, "2027-01-01", { days: 3, hasToday: true }],
  [1, "2027-01-02", { days: 3, hasToday: false }],
  [1, "2027-01-03", { days: 0, hasToday: false }],
  [2, "2027-01-02", { days: 3, hasToday: true }],
])("version %i of the dailies reads, and on %s its streak is %o", (version, date, streak) => {
  storeSample("dailies", `dailies-v${version}.json`);
  beIn("UTC", `${date}T12:00`);
  expect(streakOf("peach")).toEqual(streak);
  expect(streakOf("pacmen").days).toBe(0);
});

test("a backup joins its days to those that are here, each once", () => {
  storeSample("dailies", "dailies-v1.json");
  const backup = readBackup(writeBackup());
  eraseStorage();
  winIn("UTC", "2026-12-29T12:00", "2026-12-29T13:00", "2026-12-30T12:00");
  restoreBackup(backup);
  expect(streakIn("UTC", "2027-01-01T12:00")).toBe(5);
});
