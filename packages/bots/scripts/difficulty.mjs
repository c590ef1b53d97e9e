// Prints the difficulty tables of docs/campaigns.md. Usage: difficulty [GAME...] [--tries N]
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { folderOf, games } from "@tick-arcade/core";
import { measureDifficulty } from "../dist/difficulty.js";

const { values, positionals } = parseArgs({
  options: { tries: { type: "string", default: "100" } },
  allowPositionals: true,
});
const known = Object.keys(games).filter((name) => games[name].format);
const names = positionals.length > 0 ? positionals : known;
const tries = Number(values.tries);
if (!Number.isInteger(tries) || tries < 1 || names.some((name) => !known.includes(name))) {
  console.error(`usage: difficulty [${known.join("|")}]... [--tries N], with N from 1`);
  process.exit(2);
}

for (const name of names) {
  const definition = games[name];
  const path = join(import.meta.dirname, "../../../levels", name);
  const files = Object.fromEntries(readdirSync(path).map((file) => [file, readFileSync(join(path, file))]));
  console.log(`\n${definition.title}, ${tries} tries a level\n`);
  console.log("| Level | Title | Tries lost | Median win |\n|--:|---|--:|--:|");
  for (const [index, file] of definition.listCampaign(folderOf(files)).entries()) {
    const { wins, seconds } = measureDifficulty(definition, definition.parseLevel(files[file], file), tries);
    const title = definition.format.read(files[file]).title || file;
    const lost = Math.round((100 * (tries - wins)) / tries);
    console.log(`| ${index + 1} | ${title} | ${lost}% | ${seconds ? `${seconds.toFixed(1)} s` : "none"} |`);
  }
}
