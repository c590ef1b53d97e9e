import { closeSync } from "node:fs";
import { isMainThread, Worker } from "node:worker_threads";
import type { Game, GameDefinition } from "@tick-arcade/core";
import { abort, exit, GameFault, messageOf } from "../common/errors.ts";
import {
  beatInto,
  beginCall,
  Call,
  createHeartbeat,
  endCall,
  Hang,
  usualTimeout,
} from "../common/heartbeat.ts";

/** The methods by which a command reaches a game's own code, besides `create`, `restart` and `step`. */
const DEFINITION_CALLS = [
  "recognise",
  "parseLevel",
  "listCampaign",
  "campaign",
  "readCampaign",
  "checkCampaign",
  "manual",
] as const;
const GAME_CALLS = ["statusOf", "entities", "forEachEntity"] as const;

let isGuarded = false;

/** Keeps a user's code on this thread from spoiling the results on stdout, ending the command or hanging it. */
export function guardThread(): void {
  if (isGuarded) return;
  isGuarded = true;
  console.log = console.info = console.debug = console.error;
  process.exit = (code) => {
    throw new Error(`process.exit(${code ?? ""}) was called`);
  };
  // Node ends a crashed thread through the same function.
  process.on("uncaughtExceptionMonitor", () => {
    process.exit = exit;
  });
  if (isMainThread) startWatchdog();
  else process.stdout.write = process.stderr.write.bind(process.stderr);
}

/** A pool watches its own threads, and replaces one that hangs. The main thread can only end the command. */
function startWatchdog(): void {
  const heartbeat = createHeartbeat();
  beatInto(heartbeat);
  new Worker(new URL("./watchdog.js", import.meta.url), { workerData: heartbeat }).unref();
  // With stderr open, Node would take the watchdog for a debugger, and say that it waits for it.
  process.on("hang", () => abort(new Hang(heartbeat), () => closeSync(2)));
}

/** A user's game, with a limit of time on each call into it, and the seed and the tick in each error of play. */
export function guardGame(definition: GameDefinition): GameDefinition {
  const seconds = usualTimeout();

  /** `momentOf` gives the seed and the tick that a call is about. */
  function guard<Name extends string>(
    owner: Partial<Record<Name, unknown>>,
    name: Name,
    momentOf: (argument: never) => [seed?: number, tick?: number] = () => [],
  ): void {
    const method = owner[name];
    if (typeof method !== "function") return;
    owner[name] = function (this: unknown, ...given: never[]) {
      const [seed, tick] = momentOf(given[0]);
      const isTimed = beginCall(Call.game, seconds, seed, tick);
      try {
        return method.apply(this, given);
      } catch (error) {
        // A `RangeError` at the start is the core's refusal of an option, which says all there is to say.
        const isRefusal = name === "create" && error instanceof RangeError;
        if (seed === undefined || isRefusal || error instanceof GameFault) throw error;
        throw Object.assign(new GameFault(messageOf(error), seed, tick), { stack: Object(error).stack });
      } finally {
        if (isTimed) endCall();
      }
    };
  }

  // A spread would leave out `maxPlayers`.
  const guarded: GameDefinition = Object.create(Object.getPrototypeOf(definition), {
    ...Object.getOwnPropertyDescriptors(definition),
    create: { value: create, enumerable: true, writable: true },
  });
  function create(this: GameDefinition, options: Parameters<GameDefinition["create"]>[0]): Game {
    const game = definition.create.call(this, options);
    guard(game, "step", () => [game.options.seed, game.tick + Number(game.phase === "playing")]);
    guard(game, "restart", (seed: number = game.options.seed) => [seed, 0]);
    for (const name of GAME_CALLS) guard(game, name, () => [game.options.seed, game.tick]);
    return game;
  }
  guard(guarded, "create", ({ seed = 1 }: { seed?: number } = {}) => [seed, 0]);
  for (const name of DEFINITION_CALLS) guard(guarded, name);
  return guarded;
}
