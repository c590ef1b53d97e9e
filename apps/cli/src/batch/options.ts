import { InvalidArgumentError, Option } from "commander";
import { USUAL_TIMEOUT_SECONDS, usualTimeout } from "../common/heartbeat.ts";
import { parseSeconds } from "../common/options.ts";
import { isModulePath } from "../loading/module.ts";
import type { Shard } from "./seeds.ts";

/** `--shard I/N`. */
export function shardOption(): Option {
  return new Option("--shard <i/n>", "play only part i, from 1, of n parts of the batch").argParser(
    (text): Shard => {
      const [, index, count] = (/^(\d{1,9})\/(\d{1,9})$/.exec(text) ?? []).map(Number);
      if (index >= 1 && index <= count) return { index, count };
      throw new InvalidArgumentError("Expected I/N with I from 1 to N, such as 2/4.");
    },
  );
}

/** `--bot-timeout SECONDS`, for `botTimeoutOf`. */
export function botTimeoutOption(): Option {
  return new Option(
    "--bot-timeout <seconds>",
    `end a game whose bot gives no answer for this long; 0 for never (default: ${USUAL_TIMEOUT_SECONDS} for your own bot)`,
  ).argParser(parseSeconds);
}

/** A shipped bot's thinking is bounded in ticks, so it is not timed unasked: a slow machine must not change its results. */
export function botTimeoutOf(bots: readonly string[], given: number | undefined): number {
  return given ?? (bots.some(isModulePath) ? usualTimeout() : 0);
}
