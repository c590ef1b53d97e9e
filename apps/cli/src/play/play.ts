import {
  createGame,
  createPlayback,
  createRecorder,
  type GameDefinition,
  games,
  type Level,
  manualOf,
  verifyReplay,
} from "@tick-arcade/core";
import { isReplayError, UsageError } from "../common/errors.ts";
import { isFolder } from "../common/files.ts";
import { randomSeed } from "../common/random-seed.ts";
import { printable } from "../common/text.ts";
import { loadGame } from "../loading/game.ts";
import { loadLevels } from "../loading/levels.ts";
import { gameOfReplay, loadReplay } from "../loading/replay.ts";
import { type RuleOptions, readRuling } from "../loading/rules.ts";
import { lookOf } from "./games/index.ts";
import { hasTerminal, runScenes } from "./loop.ts";
import { Recording } from "./recording.ts";
import { createNavigation } from "./scenes/navigation.ts";
import type { GameChoice } from "./scenes/scene.ts";
import { watchScene } from "./scenes/watch.ts";

/** The options of `arcade play`. */
export interface PlayOptions extends RuleOptions {
  readonly levels?: string;
  readonly seed?: number;
  readonly players: number;
  readonly record?: string;
  readonly watch?: string;
}

/** A game, and the levels that stand in for its own. */
interface Offer {
  readonly definition: GameDefinition;
  readonly levels?: readonly Level[] | undefined;
}

/** Runs `arcade play`, and gives the exit code. */
export async function play(game: string | undefined, options: PlayOptions): Promise<number> {
  const definition = game === undefined ? undefined : await loadGame(game);
  if (options.watch !== undefined) return watch(options.watch, definition);
  const chosen = definition ? withLevels(definition, options.levels) : findGameFor(options.levels);
  const offered: Offer[] = Object.values(games).map((each) =>
    each === chosen?.definition ? chosen : { definition: each },
  );
  if (chosen && !offered.includes(chosen)) offered.push(chosen);
  // The rules are the chosen game's. In the menu, each game gets those that it has.
  const ruled = (chosen ? [chosen] : offered).map((each) => each.definition);
  const choices = offered.map(({ definition, levels }): GameChoice => {
    const ruling = ruled.includes(definition) && readRuling(options, definition, options.levels, ruled);
    const start = (seed?: number) =>
      createGame(definition, { ...ruling, levels, seed, players: options.players });
    // A rule or a second player is refused now, and not once the screen is taken over.
    const sample = start();
    const startRun = () => {
      const run = createRecorder(start(options.seed ?? randomSeed()));
      recording?.follow(run);
      return run;
    };
    return { sample, manual: manualOf(sample), look: lookOf(definition), startRun };
  });
  expectTerminal();

  const recording = options.record === undefined ? undefined : new Recording(options.record);
  // A terminal that has gone, or a crash, can end the process before the scenes return.
  process.on("exit", () => recording?.save());
  try {
    return await runScenes((host) => {
      const navigation = createNavigation(host, choices);
      if (chosen) navigation.enter(choices[offered.indexOf(chosen)]);
      else navigation.showMenu();
    });
  } finally {
    recording?.save();
    for (const path of recording?.saved ?? []) process.stderr.write(`Recorded ${printable(path)}\n`);
  }
}

function watch(path: string, given: GameDefinition | undefined): Promise<number> {
  try {
    const replay = loadReplay(path);
    const definition = gameOfReplay(replay, given, { way: "as the game to play" });
    const { mismatch } = verifyReplay(definition, replay);
    if (mismatch) throw new UsageError(`${path} does not play as it was recorded, by step ${mismatch.step}`);
    expectTerminal();
    return runScenes((host) =>
      host.show(watchScene(host, createPlayback(definition, replay), lookOf(definition))),
    );
  } catch (error) {
    throw isReplayError(error) ? new UsageError(`${path}: ${error.message}`) : error;
  }
}

function withLevels(definition: GameDefinition, levels: string | undefined): Offer {
  return { definition, levels: levels === undefined ? undefined : loadLevels(definition, levels) };
}

/** The shipped game that can read these levels. */
function findGameFor(levels: string | undefined): Offer | undefined {
  if (levels === undefined) return undefined;
  const sort = isFolder(levels) ? "folder" : "file";
  for (const definition of Object.values(games)) {
    try {
      return withLevels(definition, levels);
    } catch {
      // They may be the next game's.
    }
  }
  throw new UsageError(`no game can play the ${sort} ${levels}; name the game to see what is wrong`);
}

function expectTerminal(): void {
  if (hasTerminal()) return;
  throw new UsageError("play needs an interactive terminal; without one, use sim or replay");
}
