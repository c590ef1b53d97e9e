import { Command } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { addCheck } from "./check/command.ts";
import { oneLine } from "./common/text.ts";
import { addCompare } from "./compare/command.ts";
import { addConvert } from "./convert/command.ts";
import { addDiff } from "./diff/command.ts";
import { addFilm } from "./film/command.ts";
import { addGenerate } from "./generate/command.ts";
import { addMeasure } from "./measure/command.ts";
import { addHost, addJoin } from "./online/command.ts";
import { addPlay } from "./play/command.ts";
import { addReplay } from "./replay/command.ts";
import { addRules } from "./rules/command.ts";
import { addServe } from "./serve/command.ts";
import { addSim } from "./sim/command.ts";

/** The `arcade` command. Add to it with `program.command`, which passes its error handling on. */
export function createProgram(): Command {
  const program = new Command("arcade")
    .description(manifest.description)
    .version(manifest.version)
    .exitOverride()
    .configureOutput({
      outputError: (message, write) => write(`arcade: ${oneLine(message.replace(/^error: /, ""))}\n`),
    });
  for (const add of [
    addSim,
    addCheck,
    addReplay,
    addFilm,
    addRules,
    addMeasure,
    addCompare,
    addDiff,
    addGenerate,
    addConvert,
    addPlay,
    addServe,
    addHost,
    addJoin,
  ])
    add(program);
  return program;
}
