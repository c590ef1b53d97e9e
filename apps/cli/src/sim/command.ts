import type { Command } from "commander";
import { botTimeoutOption, shardOption } from "../batch/options.ts";
import { collect, jobsOption, levelsOption, parseShare, wholeNumber } from "../common/options.ts";
import { BOT_CHOICES } from "../loading/bot-names.ts";
import { GAME_CHOICES } from "../loading/game.ts";
import { addRuleOptions } from "../loading/rules.ts";
import type { SimOptions } from "./sim.ts";

/** Adds `arcade sim`. */
export function addSim(program: Command): void {
  const command = program
    .command("sim")
    .description("let a bot play a batch of games, and sum them up")
    .argument("<game>", GAME_CHOICES)
    .addOption(levelsOption())
    .option("--players <n>", "how many play together", wholeNumber(1), 1)
    .option(
      "--bot <name>",
      `${BOT_CHOICES}; once for all players, or once for each (default: random)`,
      collect,
    )
    .addOption(botTimeoutOption())
    .option("--games <n>", "how many games", wholeNumber(1), 100)
    .option("--seed <n>", "the first game's seed; game k, from 0, gets this + k", wholeNumber(), 1)
    .option(
      "--max-ticks <n>",
      "stop a game after so many ticks (default: an hour of play, and more while it gets further)",
      wholeNumber(0),
    )
    .addOption(jobsOption())
    .addOption(shardOption());
  addRuleOptions(command)
    .option("--sync-test", "roll back and replay every few ticks, and fail a game that is not deterministic")
    .option("--json", "print every game and the summary as JSON")
    .option("--heatmap <file.svg>", "draw the places of deaths over the levels")
    .option("--record <folder>", "keep each game's replay")
    .option("--min-win-rate <rate>", "fail unless this share is won, as 0.95 or 95%", parseShare)
    .option("--min-score <n>", "fail unless the median score is at least this", wholeNumber(0))
    .option("--min-level <n>", "fail unless the median level reached is at least this", wholeNumber(0))
    .action(async (game: string, options: SimOptions) => {
      process.exitCode = await (await import("./sim.ts")).sim(game, options);
    });
}
