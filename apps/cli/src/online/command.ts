import type { Command } from "commander";
import { levelsOption, wholeNumber } from "../common/options.ts";
import { BOT_CHOICES } from "../loading/bot-names.ts";
import { GAME_CHOICES } from "../loading/game.ts";
import { addRuleOptions } from "../loading/rules.ts";
import type { HostOptions, JoinOptions } from "./online.ts";

function addSideOptions(command: Command): Command {
  return command
    .option("--bot <name|path>", `play by a bot, with no terminal: ${BOT_CHOICES}`)
    .option("--name <name>", "what the other player sees you as")
    .option("--record <file>", "save the run as a replay");
}

/** Adds `arcade host`. */
export function addHost(program: Command): void {
  const command = program
    .command("host")
    .description("open a room for two, and print the link that invites to it")
    .argument("<game>", GAME_CHOICES)
    .requiredOption("--relay <url>", "the address that arcade serve prints");
  addSideOptions(command)
    .option("--max-ticks <n>", "end the run after so many ticks", wholeNumber(1))
    .option("--seed <n>", "the run's seed (default: a new one)", wholeNumber())
    .addOption(levelsOption());
  addRuleOptions(command).action(async (game: string, options: HostOptions) => {
    process.exitCode = await (await import("./online.ts")).host(game, options);
  });
}

/** Adds `arcade join`. */
export function addJoin(program: Command): void {
  const command = program
    .command("join")
    .description("play in the room that a link invites to, return to your seat there, or watch")
    .argument("<link>", "the invitation");
  addSideOptions(command)
    .option("--game <path>", "the module of the room's game or mod, if it is not a shipped one")
    .action(async (link: string, options: JoinOptions) => {
      process.exitCode = await (await import("./online.ts")).join(link, options);
    });
}
