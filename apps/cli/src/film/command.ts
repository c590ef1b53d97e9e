import type { Command } from "commander";
import { onePath, parseSeconds } from "../common/options.ts";
import type { FilmOptions } from "./film.ts";

/** Adds `arcade film`. */
export function addFilm(program: Command): void {
  program
    .command("film")
    .description("make a looping GIF of a replay, as the site draws it")
    .argument("<replay>", "a replay file")
    .requiredOption("--out <file.gif>", "the GIF to write", onePath)
    .option("--from <seconds>", "where in the replay it starts (default: the start)", parseSeconds)
    .option("--to <seconds>", "where it ends (default: the end)", parseSeconds)
    .option("--game <path>", "the module of a game from outside, or of a mod")
    .action(async (path: string, options: FilmOptions) => {
      process.exitCode = await (await import("./film.ts")).film(path, options);
    });
}
