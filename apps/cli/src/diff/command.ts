import type { Command } from "commander";
import { addRuleOptions } from "../loading/rules.ts";
import type { DiffOptions } from "./diff.ts";

/** Adds `arcade diff`. */
export function addDiff(program: Command): void {
  const command = program
    .command("diff")
    .description(
      "play a replay as recorded and under a change, and name the first step and fields that differ",
    )
    .argument("<replay>", "a replay file")
    .option("--game <path>", "the module of the changed game or mod")
    .option("--levels <path>", "the edited level, or the folder or playlist of the edited campaign")
    .option(
      "--recorded-with <path>",
      "the module that plays it as recorded (default: the shipped game if that can, or else --game)",
    );
  addRuleOptions(command)
    .option("--json", "print the step and its differences as JSON")
    .action(async (path: string, options: DiffOptions) => {
      process.exitCode = await (await import("./diff.ts")).diff(path, options);
    });
}
