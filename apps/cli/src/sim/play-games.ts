import { basename, join } from "node:path";
import type { Bot } from "@tick-arcade/bots";
import {
  Button,
  createGame,
  createRecorder,
  encodeReplay,
  type Game,
  type GameEvent,
  type Input,
  isFinal,
  type Recorder,
  type RuleValues,
} from "@tick-arcade/core";
import { messageOf } from "../common/errors.ts";
import { writeOutput } from "../common/files.ts";
import { type BotMaker, loadBot } from "../loading/bot.ts";
import { loadGame } from "../loading/game.ts";
import { isModulePath } from "../loading/module.ts";
import { REPLAY_ENDING } from "../loading/replay.ts";
import { addDeaths, type Deaths, noResults, type Results } from "./results.ts";
import { flushLog, guardThread } from "./thread.ts";

/** What every game of a batch shares, as plain data for the threads. */
export interface Setup {
  /** A name or a path, as on the command line. So is `bot`. */
  readonly game: string;
  readonly bot: string;
  /** Each level's text. */
  readonly levels: readonly string[];
  readonly rules: RuleValues;
  readonly maxTicks: number;
  /** The folder for replays. */
  readonly record: string | undefined;
}

/** A thread's answer. A `refusal` is no fault of one game, and ends the batch. */
export type Played = { readonly results: Results; readonly busyMs: number } | { readonly refusal: string };

interface Table {
  /** Restarted for each seed, so that a batch leaves next to no garbage. */
  readonly game: Game;
  readonly makeBot: BotMaker;
}

const CONFIRM: Input = { buttons: Button.Confirm };

/** A thread serves one batch, so it sets up once. */
let table: Table | undefined;

/** Plays a game from each seed. Runs on a worker thread. */
export async function playGames({ setup, seeds }: { setup: Setup; seeds: number[] }): Promise<Played> {
  try {
    table ??= await setUp(setup);
    const start = performance.now();
    const results = noResults();
    for (const seed of seeds) await playGame(table, setup, seed, results);
    await flushLog();
    return { results, busyMs: performance.now() - start };
  } catch (error) {
    return { refusal: messageOf(error) };
  }
}

async function setUp(setup: Setup): Promise<Table> {
  guardThread();
  const definition = await loadGame(setup.game);
  const levels = setup.levels.map((text) => definition.parseLevel(text));
  return { game: createGame(definition, { levels, rules: setup.rules }), makeBot: await loadBot(setup.bot) };
}

async function playGame(table: Table, setup: Setup, seed: number, results: Results): Promise<void> {
  const { game } = table;
  game.restart(seed);
  const recorder = setup.record === undefined ? undefined : createRecorder(game);
  try {
    const deaths = playOut(recorder ?? game, game, await table.makeBot(game), setup.maxTicks);
    const { phase, level, score, tick } = game;
    results.games.push({ seed, phase, level, score, ticks: tick, hash: game.hash() });
    for (const death of deaths) addDeaths(results.deaths, death);
  } catch (error) {
    results.errors.push({ seed, tick: game.tick, message: messageOf(error) + originOf(error, setup) });
  }
  if (recorder && setup.record !== undefined) {
    const name = `${game.definition.name.replace(/[^\w-]/g, "_")}-seed-${seed}${REPLAY_ENDING}`;
    writeOutput(join(setup.record, name), encodeReplay(recorder.toReplay()));
  }
}

function playOut(stepper: Pick<Recorder, "step">, game: Game, bot: Bot, maxTicks: number): Deaths[] {
  const deaths: Deaths[] = [];
  while (game.tick < maxTicks && !isFinal(game.phase)) {
    stepper.step(game.phase === "playing" ? bot.act(game) : CONFIRM);
    const { events } = game;
    for (let index = 0; index < events.length; index++) {
      if (events[index].type === "die") deaths.push(deathOf(game, events[index]));
    }
  }
  return deaths;
}

function deathOf({ level, tiles }: Game, { x, y, width, height, cause }: GameEvent): Deaths {
  const cell = (pixel: number, cells: number) =>
    Math.max(0, Math.min(Math.floor(pixel / tiles.size), cells - 1));
  const row = tiles.rows - cell(y + height / 2, tiles.rows);
  return { level, row, column: cell(x + width / 2, tiles.columns) + 1, cause: cause || "unknown", count: 1 };
}

/** The place in the user's own module that an error came from, which stands in for a stack trace. */
function originOf(error: unknown, { bot, game }: Setup): string {
  const stack = (error instanceof Error && error.stack) || "";
  for (const path of [bot, game].filter(isModulePath)) {
    const [, after] = stack.split(`/${basename(path)}:`);
    if (after) return ` (${path}:${Number.parseInt(after, 10)})`;
  }
  return "";
}
