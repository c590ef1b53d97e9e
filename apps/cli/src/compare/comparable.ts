import { UsageError } from "../common/errors.ts";
import type { BotIdentity, Measurement } from "../measure/measurement.ts";

const DIGITS_SHOWN = 8;

/** Throws a `UsageError` if two measurements differ in something that would pass for a change to the levels. */
export function expectComparable(before: Measurement, after: Measurement): void {
  function expectSame(cause: string, read: (side: Measurement) => unknown): void {
    if (read(before) === read(after)) return;
    throw new UsageError(`the measurements ${cause}: ${read(before)} before, and ${read(after)} after`);
  }
  expectSame("are of different games", ({ game }) => game);
  expectSame("differ in whether the game is endless", ({ endless }) => endless);
  expectSame("have different ticks a second", ({ ticksPerSecond }) => ticksPerSecond);
  if (!fitsLimitOf(before, after) && !fitsLimitOf(after, before))
    expectSame("have different --max-ticks", ({ maxTicks }) => maxTicks ?? "the default");
  // A user's bot is its content, whatever its file is called.
  if (!before.botContent || !after.botContent) expectSame("were played by different bots", ({ bot }) => bot);
  if (!isKnownBot(before) || !isKnownBot(after)) return;
  if (before.botContent !== after.botContent) {
    const [was, is] = [before, after].map(({ bot, botContent }) =>
      botContent ? `${bot} (${botContent.slice(0, DIGITS_SHOWN)})` : `the built-in ${bot}`,
    );
    throw new UsageError(
      `the measurements were played by bots whose code differs: ${was} before, and ${is} after; measure both with one`,
    );
  }
  expectSame(
    "were played by different versions of the built-in bots, so measure both with one release",
    ({ botVersion }) => botVersion,
  );
}

/** Whether a side whose limit followed its levels has just the tries that the other's fixed limit would give. */
function fitsLimitOf({ maxTicks, levels }: Measurement, { maxTicks: limit }: Measurement): boolean {
  if (maxTicks !== null || limit === null) return false;
  return levels.every(({ tries }) =>
    tries.every(([outcome, ticks]) => (outcome === "stopped" ? ticks === limit : ticks <= limit)),
  );
}

/** Whether a file says more of its bot than the name. */
export function isKnownBot({ botVersion, botContent }: BotIdentity): boolean {
  return botVersion !== null || botContent !== null;
}
