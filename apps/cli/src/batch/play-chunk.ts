import type { Bot } from "@tick-arcade/bots";
import {
  Button,
  createGame,
  createRecorder,
  encodeReplay,
  type Game,
  type Input,
  isFinal,
  optionsOfReplay,
  type Phase,
  type Recorder,
  type Run,
} from "@tick-arcade/core";
import { GameFault, messageOf, showStack, UsageError } from "../common/errors.ts";
import { noteGame } from "../common/heartbeat.ts";
import { type BotMaker, loadBot } from "../loading/bot.ts";
import { loadGame } from "../loading/game.ts";
import { describeCrash } from "../loading/module.ts";
import { type Deaths, deathOf, type Place, placeOf } from "./deaths.ts";
import type { Failure } from "./failures.ts";
import { Patience } from "./patience.ts";

/** The least time that a game gets where no limit is given. */
const LEAST_SECONDS = { life: 180, campaign: 3600 };
const CONFIRM: Input = { buttons: Button.Confirm };

/** What every game of a batch shares, as plain data for the threads. */
export interface Setup {
  /** A name or a path, as on the command line. So is each of `bots`. */
  readonly game: string;
  /** One for each player. */
  readonly bots: readonly string[];
  /** Each game is this run, from a seed of its own. */
  readonly run: Run;
  /** Null for a limit that follows the level. */
  readonly maxTicks: number | null;
  readonly keepsReplays: boolean;
}

/** One game to play: the whole campaign, or else a single life of one level, by its place from 0. */
export interface Order {
  readonly seed: number;
  readonly level?: number;
}

/** Some games of a batch, by their numbers, for one thread. */
export interface Chunk {
  readonly setup: Setup;
  /** How many seconds a bot may take over one answer; 0 for any time. */
  readonly botTimeout: number;
  readonly orders: ReadonlyMap<number, Order>;
}

/** How a game stood at its end, or at its limit of ticks. */
export interface Ending {
  readonly phase: Phase;
  readonly level: number;
  readonly score: number;
  readonly ticks: number;
  readonly hash: string;
  readonly deaths: readonly Deaths[];
  /** Where the player was, after a single life. */
  readonly place: Place | undefined;
}

/** What became of one game. */
export interface Played {
  readonly number: number;
  readonly outcome: Ending | Omit<Failure, "number">;
  /** As the text of a file, if replays are kept. */
  readonly replay?: string | undefined;
}

/** What a step is given: one player's input, or each player's. */
export type StepInput = Input | readonly Input[];

/** Follows a game from its start, and may fail it by throwing. */
export type Checker = new (game: Game) => { follow(input: StepInput): void; finish(): void };

/** A thread serves one batch, so it loads once. */
let loaded: Awaited<ReturnType<typeof load>> | undefined;
/** The last game, restarted while the levels stay the same, so that a batch leaves next to no garbage. */
let last: { game: Game; level: number | undefined } | undefined;

/**
 * Plays a chunk on a worker thread. An error ends its game alone; a `refusal` is no fault of one game, and ends
 * the batch.
 */
export async function playChunk(
  { setup, botTimeout, orders }: Chunk,
  Checker?: Checker,
): Promise<{ played: Played[]; busyMs: number } | { refusal: string }> {
  try {
    loaded ??= await load(setup, botTimeout);
    const { definition, options, makers } = loaded;
    const start = performance.now();
    const played: Played[] = [];
    for (const [number, { seed, level }] of orders) {
      noteGame(number);
      let game: Game | undefined;
      let recorder: Recorder | undefined;
      let outcome: Played["outcome"];
      try {
        if (last && last.level === level) last.game.restart(seed);
        else {
          const levels = level === undefined ? options.levels : [options.levels[level]];
          last = { game: createGame(definition, { ...options, seed, levels }), level };
        }
        game = last.game;
        recorder = setup.keepsReplays ? createRecorder(game) : undefined;
        const bots: Bot[] = [];
        for (const [player, makeBot] of makers.entries()) bots.push(await makeBot(game, player));
        outcome = playOut(game, bots, {
          recorder,
          Checker,
          maxTicks: setup.maxTicks,
          isOneLife: level !== undefined,
        });
      } catch (error) {
        if (error instanceof UsageError) throw error;
        showStack(error);
        const { tick, reason } =
          error instanceof GameFault ? error : { tick: game?.tick ?? 0, reason: messageOf(error) };
        outcome = { tick, message: describeCrash(error, [...setup.bots, setup.game], reason) };
      }
      played.push({ number, outcome, replay: recorder && encodeReplay(recorder.toReplay()) });
    }
    return { played, busyMs: performance.now() - start };
  } catch (error) {
    return { refusal: messageOf(error) };
  }
}

async function load({ game, run, bots }: Setup, botTimeout: number) {
  const definition = await loadGame(game);
  const makers: BotMaker[] = [];
  for (const bot of bots) makers.push(await loadBot(bot, botTimeout));
  return { definition, options: optionsOfReplay(definition, run), makers };
}

function playOut(
  game: Game,
  bots: readonly Bot[],
  how: {
    recorder: Recorder | undefined;
    Checker: Checker | undefined;
    maxTicks: number | null;
    isOneLife: boolean;
  },
): Ending {
  const { recorder, Checker, maxTicks, isOneLife } = how;
  const checker = Checker && new Checker(game);
  const patience = new Patience(game, isOneLife ? LEAST_SECONDS.life : LEAST_SECONDS.campaign);
  const deaths: Deaths[] = [];
  const goesOn = () => (isOneLife ? game.phase === "playing" && deaths.length === 0 : !isFinal(game.phase));
  while (game.tick < (maxTicks ?? patience.limit) && goesOn()) {
    const input = game.phase === "playing" ? inputOf(bots, game) : CONFIRM;
    (recorder ?? game).step(input);
    checker?.follow(input);
    if (maxTicks === null) patience.follow();
    const { events } = game;
    for (let index = 0; index < events.length; index++) {
      if (events[index].type === "die") deaths.push(deathOf(game, events[index]));
    }
  }
  checker?.finish();
  const { phase, level, score, tick } = game;
  const [player] = isOneLife ? game.entities() : [];
  return {
    phase,
    level,
    score,
    ticks: tick,
    hash: game.hash(),
    deaths,
    place: player && placeOf(game, player),
  };
}

function inputOf(bots: readonly Bot[], game: Game): StepInput {
  // Each answer is copied, since two bots of one module may refill the same object.
  return bots.length === 1 ? bots[0].act(game) : bots.map((bot) => ({ ...bot.act(game) }));
}
