import type { RuleValues } from "@tick-arcade/core";
import { type Command, InvalidArgumentError } from "commander";
import { decimal, jobsOption, levelsOption, ruleOption, wholeNumber } from "../common/options.ts";
import { BOT_CHOICES } from "../loading/bot.ts";
import { GAME_CHOICES } from "../loading/game.ts";
import type { Minimums } from "./minimums.ts";

/** The options of `arcade sim`, parsed. */
export interface SimOptions extends Minimums {
  readonly levels?: string;
  readonly bot: string;
  readonly games: number;
  readonly seed: number;
  readonly maxTicks?: number;
  readonly jobs: number;
  readonly shard?: { readonly index: number; readonly count: number };
  readonly rule?: RuleValues;
  readonly json?: boolean;
  readonly heatmap?: string;
  readonly record?: string;
}

/** Adds `arcade sim`. */
export function addSim(program: Command): void {
  program
    .command("sim")
    .description("let a bot play a batch of games, and sum them up")
    .argument("<game>", GAME_CHOICES)
    .addOption(levelsOption())
    .option("--bot <name>", BOT_CHOICES, "random")
    .option("--games <n>", "how many games", wholeNumber(1), 100)
    .option("--seed <n>", "the first game's seed; game k, from 0, gets this + k", wholeNumber(), 1)
    .option("--max-ticks <n>", "stop a game after so many ticks (default: an hour of play)", wholeNumber(0))
    .addOption(jobsOption())
    .option("--shard <i/n>", "play only part i, from 1, of n parts of the batch", parseShard)
    .addOption(ruleOption())
    .option("--json", "print every game and the summary as JSON")
    .option("--heatmap <file.svg>", "draw the places of deaths over the levels")
    .option("--record <folder>", "keep each game's replay")
    .option("--min-win-rate <rate>", "fail unless this share is won, as 0.95 or 95%", parseRate)
    .option("--min-score <n>", "fail unless the median score is at least this", wholeNumber(0))
    .option("--min-level <n>", "fail unless the median level reached is at least this", wholeNumber(0))
    .action(async (game: string, options: SimOptions) => {
      process.exitCode = await (await import("./sim.ts")).sim(game, options);
    });
}

function parseShard(text: string): SimOptions["shard"] {
  const [, index, count] = (/^(\d{1,9})\/(\d{1,9})$/.exec(text) ?? []).map(Number);
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError("Expected I/N with I from 1 to N, such as 2/4.");
}

function parseRate(text: string): number {
  const rate = text.endsWith("%") ? decimal(text.slice(0, -1)) / 100 : decimal(text);
  // A percentage is rounded back to what was typed: 0.7 / 100 is not 0.007.
  if (rate >= 0 && rate <= 1) return Number(rate.toPrecision(12));
  throw new InvalidArgumentError("Expected a share from 0 to 1, or a percentage such as 95%.");
}
