import { signal } from "@preact/signals";

const MINUTE_MS = 60_000;

let timer: ReturnType<typeof setTimeout> | undefined;

/** Counts the turns of the minute, for as long as anything follows the time. */
const minutes = signal(0, { watched: awaitMinute, unwatched: () => clearTimeout(timer) });

function awaitMinute(): void {
  timer = setTimeout(turnMinute, MINUTE_MS - (Date.now() % MINUTE_MS));
}

function turnMinute(): void {
  awaitMinute();
  minutes.value++;
}

/** The time, as `Date.now()` gives it. A component or effect that reads it runs again as each minute turns. */
export function now(): number {
  minutes.value;
  return Date.now();
}
