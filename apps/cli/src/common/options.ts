import { availableParallelism } from "node:os";
import { InvalidArgumentError, Option } from "commander";

const MAX_JOBS = 256;

/** A parser for an option that takes a whole number. */
export function wholeNumber(min = Number.MIN_SAFE_INTEGER, max = Number.MAX_SAFE_INTEGER) {
  const from = min > Number.MIN_SAFE_INTEGER ? ` from ${min}` : "";
  const to = max < Number.MAX_SAFE_INTEGER ? ` to ${max}` : "";
  return (text: string): number => {
    const value = decimal(text);
    if (Number.isSafeInteger(value) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Expected a whole number${from}${to}.`);
  };
}

/** The number that a text spells in decimal, or NaN. `Number` alone reads "" as 0. */
export function decimal(text: string): number {
  return /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(text) ? Number(text) : Number.NaN;
}

/** A parser for an option that takes seconds. */
export function parseSeconds(text: string): number {
  if (decimal(text) >= 0) return decimal(text);
  throw new InvalidArgumentError("Expected a number of seconds, such as 10 or 0.5.");
}

/** A parser for an option that takes a share, as 0.95 or 95%. */
export function parseShare(text: string): number {
  const share = text.endsWith("%") ? decimal(text.slice(0, -1)) / 100 : decimal(text);
  // A percentage is rounded back to what was typed: 0.7 / 100 is not 0.007.
  if (share >= 0 && share <= 1) return Number(share.toPrecision(12));
  throw new InvalidArgumentError("Expected a share from 0 to 1, or a percentage such as 95%.");
}

/** A parser for an option that may be repeated. */
export function collect(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text];
}

/** A parser for an option whose second path would otherwise take the first one's place, unannounced. */
export function onePath(text: string, earlier: string | undefined): string {
  if (earlier === undefined || earlier === text) return text;
  throw new InvalidArgumentError(`Expected one path, and ${earlier} is given too.`);
}

/** `--levels PATH`, for `loadLevels`. */
export function levelsOption(): Option {
  return new Option(
    "--levels <path>",
    "a level file, a folder or a playlist (default: the shipped levels)",
  ).argParser(onePath);
}

/** `--jobs N`. */
export function jobsOption(): Option {
  return new Option("--jobs <n>", "worker threads; results do not depend on it")
    .argParser(wholeNumber(1, MAX_JOBS))
    .default(availableParallelism(), "one a core");
}
