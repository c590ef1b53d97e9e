import { type Command, InvalidArgumentError, Option } from "commander";
import { onePath, wholeNumber } from "../common/options.ts";
import { addRuleOptions } from "../loading/rules.ts";
import { MAX_PORT, USUAL_PORT } from "./port.ts";
import type { ServeOptions } from "./serve.ts";

/** Adds `arcade serve`. */
export function addServe(program: Command): void {
  const command = program
    .command("serve")
    .description("serve the games to a browser, with your own levels or game if you like, and run the relay")
    .option("--port <n>", "the port; 0 for any", wholeNumber(0, MAX_PORT), USUAL_PORT)
    .addOption(
      new Option("--host [address]", "the address to listen on; with none, every address, for other machines")
        .argParser(parseHost)
        .preset("0.0.0.0")
        .default("127.0.0.1"),
    )
    .option("--origin <url>", "another site whose pages may use the relay; may be repeated", parseOrigin)
    .option("--levels <path>", "a level file, a folder or a playlist to play, reloaded when saved", onePath)
    .option(
      "--game <name|path>",
      "a module with your own game or mod, reloaded when saved; or the levels' game",
    );
  addRuleOptions(command).action(async (options: ServeOptions) =>
    (await import("./serve.ts")).serve(options),
  );
}

/** Node would take an empty address, such as an unset variable gives, for every address. */
function parseHost(text: string): string {
  const host = text.trim().replace(/^\[(.*)\]$/, "$1");
  if (host !== "") return host;
  throw new InvalidArgumentError("Expected an address, such as 127.0.0.1 or 0.0.0.0.");
}

function parseOrigin(text: string, earlier: readonly string[] = []): string[] {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol)) return [...earlier, url.origin];
  throw new InvalidArgumentError("Expected a site's address, such as https://games.example.org.");
}
