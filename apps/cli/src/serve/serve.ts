import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { complain, messageOf, UsageError } from "../common/errors.ts";
import { printLines } from "../common/output.ts";
import { counted, printable } from "../common/text.ts";
import { loadGame } from "../loading/game.ts";
import { isModulePath } from "../loading/module.ts";
import type { RuleOptions } from "../loading/rules.ts";
import { isLoopback, isLoopbackHost, nameInHost, networkAddresses, ownOrigin } from "./addresses.ts";
import { watchFiles } from "./changes.ts";
import { attachRelay } from "./relay.ts";
import { createRoutes } from "./routes.ts";
import { ServedGame } from "./served-game.ts";
import { ServedLevels } from "./served-levels.ts";

/** From `apps/cli/dist`, in a checkout and in the installed package alike. */
const SITE = join(import.meta.dirname, "../../web/dist");

/** The options of `arcade serve`, parsed. */
export interface ServeOptions extends RuleOptions {
  readonly port: number;
  readonly host: string;
  readonly origin?: readonly string[];
  readonly levels?: string;
  readonly game?: string;
}

/** Runs `arcade serve` until it is interrupted. */
export async function serve({
  port,
  host,
  origin: origins = [],
  levels: path,
  game: gameName,
  ...rules
}: ServeOptions): Promise<void> {
  if (path === undefined && Object.keys(rules).length > 0)
    throw new UsageError("serve changes the rules of the levels that --levels names; give that too");
  const definition = gameName === undefined ? undefined : await loadGame(gameName);
  if (path === undefined && gameName !== undefined && !isModulePath(gameName))
    throw new UsageError(
      `--game ${gameName} names the game of the levels that --levels names; give that too`,
    );
  if (!existsSync(join(SITE, "index.html")))
    throw new UsageError('the site is not built; run "npx --yes pnpm build"');
  const module = gameName !== undefined && isModulePath(gameName) ? new ServedGame(gameName) : undefined;
  if (module?.problems.length)
    throw new UsageError(`cannot serve ${gameName}: ${module.problems.join("; ")}`);
  const served = path === undefined ? undefined : new ServedLevels(path, definition, rules);
  const levels = served && { served, changes: await watchFiles(served) };
  const game = module && { served: module, changes: await watchFiles(module) };
  const server = createServer();
  let stopRelay: (() => void) | undefined;
  try {
    const address = await listen(server, host, port);
    const isPrivate = isLoopback(address);
    // A page elsewhere can point its own name at this machine; the name that it asks for gives it away.
    const acceptsHost = (header: string) =>
      !isPrivate || isLoopbackHost(header) || nameInHost(header) === host.toLowerCase();
    const addresses = () => networkAddresses(address);
    server.on("request", createRoutes({ site: SITE, levels, game, acceptsHost, addresses }));
    stopRelay = attachRelay(server, { origins, acceptsHost });

    const stopped = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
    printLines([`Tick Arcade is at ${ownOrigin(address, host)}/${served ? "#/folder" : ""}`]);
    const files = served && `${counted(served.index.files.length, "file")} of ${served.index.game}`;
    if (path !== undefined)
      process.stderr.write(`Watching ${printable(path)}: ${files}. Save one to play it.\n`);
    if (game) process.stderr.write(`Watching ${printable(`${gameName}`)}. Save it to play the change.\n`);
    for (const each of addresses()) process.stderr.write(`Network: ${each}\n`);
    if (!isPrivate)
      complain(`listening on ${address.address}: anyone who can reach this machine can connect`);
    process.stderr.write("Press Ctrl+C to stop.\n");
    await stopped;
  } finally {
    stopRelay?.();
    server.close().closeAllConnections();
    await Promise.all([levels?.changes.close(), game?.changes.close()]);
  }
}

async function listen(server: Server, host: string, port: number): Promise<AddressInfo> {
  try {
    await once(server.listen(port, host), "listening");
    return server.address() as AddressInfo;
  } catch (error) {
    const isTaken = (error as NodeJS.ErrnoException).code === "EADDRINUSE";
    const way =
      "; stop what is using it, or choose another with --port, where the browser will keep separate saves";
    throw new UsageError(`cannot listen on ${host}, port ${port}: ${messageOf(error)}${isTaken ? way : ""}`);
  }
}
