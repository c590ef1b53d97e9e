import type { Command } from "commander";
import { jobsOption, wholeNumber } from "../common/options.ts";
import { addRuleOptions } from "../loading/rules.ts";
import type { GenerateCommandOptions } from "./generate.ts";

const MOST_LEVELS = 10_000;

/** Adds `arcade generate`. */
export function addGenerate(program: Command): void {
  addRuleOptions(
    program
      .command("generate")
      .description("make a campaign of new levels, each with the replay that wins it")
      .argument("<game>", "orchard, peach, pacmen, or the path of a module that extends one of them")
      .requiredOption("--out <folder>", "where to write the levels")
      .option("--count <n>", "how many levels", wholeNumber(1, MOST_LEVELS), 10)
      .option("--seed <n>", "the first level's seed; level k, from 0, gets this + k", wholeNumber(), 1)
      .option("--difficulty <1..5>", "of every level (default: rising from 1 to 5)", wholeNumber(1, 5))
      .option(
        "--generator-version <n>",
        "make the levels of an earlier release (default: the newest)",
        wholeNumber(1),
      ),
  )
    .addOption(jobsOption())
    .option("--json", "print a row for each level as JSON")
    .action(async (game: string, options: GenerateCommandOptions) => {
      process.exitCode = await (await import("./generate.ts")).generate(game, options);
    });
}
