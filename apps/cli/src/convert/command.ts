import type { Command } from "commander";
import { onePath } from "../common/options.ts";
import { GAME_CHOICES } from "../loading/game.ts";
import type { ConvertOptions } from "./convert.ts";

/** Adds `arcade convert`. */
export function addConvert(program: Command): void {
  program
    .command("convert")
    .description("write a level as a map for the Tiled editor, or a map as a level")
    .argument("<file>", "a level, or a .tmx or .tmj map")
    .requiredOption("--out <file>", "the file to write: .txt, .tmx or .tmj", onePath)
    .option("--game <game>", `${GAME_CHOICES} (default: told from the file)`)
    .action(async (path: string, options: ConvertOptions) => {
      await (await import("./convert.ts")).convert(path, options);
    });
}
