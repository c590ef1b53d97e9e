import { type Command, Option } from "commander";
import { jobsOption, parseSeconds, wholeNumber } from "../common/options.ts";
import { GAME_CHOICES } from "../loading/game.ts";
import { addRuleOptions } from "../loading/rules.ts";
import type { CheckOptions } from "./check.ts";

/** Adds `arcade check`. */
export function addCheck(program: Command): void {
  const command = program
    .command("check")
    .description("prove that one player can win each level, or say why not")
    .argument("<path...>", "level files, playlists, or folders of them")
    .option("--game <name>", `${GAME_CHOICES} (default: told from each file)`)
    .option("--seed <n>", "the seed that a win must hold for (default: 1)", wholeNumber())
    .option(
      "--budget <seconds>",
      "search each level for this long, not for a fixed number of ticks",
      parseSeconds,
    );
  addRuleOptions(command)
    .option(
      "--campaign",
      "hold every folder to be a campaign (default: those with a playlist or numbered levels)",
    )
    .addOption(
      new Option("--loose", "only warn of a folder that does not play as one campaign").conflicts("campaign"),
    )
    .addOption(jobsOption())
    .option("--record <folder>", "keep each winning replay")
    .option("--junit <file.xml>", "also write the verdicts as JUnit XML")
    .option("--json", "print a row for each level file as JSON")
    .action(async (paths: string[], options: CheckOptions) => {
      process.exitCode = await (await import("./check.ts")).check(paths, options);
    });
}
