import type { Command } from "commander";
import { botTimeoutOption, shardOption } from "../batch/options.ts";
import { jobsOption, levelsOption, parseSeconds, wholeNumber } from "../common/options.ts";
import { BOT_CHOICES } from "../loading/bot-names.ts";
import { GAME_CHOICES } from "../loading/game.ts";
import { addRuleOptions } from "../loading/rules.ts";
import type { MeasureOptions } from "./measure.ts";

/** Adds `arcade measure`. */
export function addMeasure(program: Command): void {
  const command = program
    .command("measure")
    .description("measure how hard each level is for a bot, into a file for compare")
    .argument("<game>", GAME_CHOICES)
    .requiredOption("--out <file.json>", "where the measurement goes")
    .addOption(levelsOption())
    .option("--bot <name>", BOT_CHOICES, "human")
    .addOption(botTimeoutOption())
    .option("--tries <n>", "single lives of each level", wholeNumber(1), 100)
    .option("--seed <n>", "the first try's seed; try k, from 0, gets this + k", wholeNumber(), 1)
    .option(
      "--max-ticks <n>",
      "stop a try after so many ticks (default: three minutes, and more while it gets further)",
      wholeNumber(1),
    )
    .option(
      "--budget <seconds>",
      "search a level that no try wins for this long, not for a fixed number of ticks",
      parseSeconds,
    )
    .addOption(jobsOption())
    .addOption(shardOption());
  addRuleOptions(command)
    .option("--json", "print each level's figures as JSON")
    .action(async (game: string, options: MeasureOptions) => {
      process.exitCode = await (await import("./measure.ts")).measure(game, options);
    });
}
