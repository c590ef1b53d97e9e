import { type Bot, bots, hasExpert } from "@tick-arcade/bots";
import type { Game, Input } from "@tick-arcade/core";
import { UsageError } from "../common/errors.ts";
import { beginCall, Call, endCall, timed } from "../common/heartbeat.ts";
import { isShippedBot } from "./bot-names.ts";
import { LookAheadGuard } from "./look-ahead.ts";
import { importModule } from "./module.ts";

const NOT_RESTORED = "the bot left the game changed; after looking ahead it must restore its snapshot";

/** Makes the bot for one run. A user's factory may take its time. */
export type BotMaker = (game: Game, player: number) => Bot | Promise<Bot>;

/**
 * A shipped bot by its name, or a user's by its module's path. It has `timeout` seconds for each answer, or any
 * time for 0. Throws a `UsageError`.
 */
export async function loadBot(nameOrPath: string, timeout = 0): Promise<BotMaker> {
  const make = isShippedBot(nameOrPath) ? refusing(bots[nameOrPath]) : await importBot(nameOrPath, timeout);
  if (timeout === 0) return make;
  return async (game, player) => {
    const bot = await timed(() => make(game, player), Call.bot, timeout, game.options.seed);
    return {
      act(state) {
        const isTimed = beginCall(Call.bot, timeout, state.options.seed, state.tick);
        try {
          return bot.act(state);
        } finally {
          if (isTimed) endCall();
        }
      },
    };
  };
}

async function importBot(path: string, timeout: number): Promise<BotMaker> {
  const exports = await importModule(path, "bot", timeout);
  const given = exports.default ?? exports;
  if (typeof given !== "function" && !isBot(given)) {
    throw new UsageError(`${path} exports no bot; expected export default (game) => ({ act(game) { … } })`);
  }
  return async (game, player) => {
    const guard = LookAheadGuard.of(game);
    guard.beginTurn();
    const bot = await makeBot(given, game, player).catch((error: unknown) => abandonTurn(guard, error));
    if (!guard.endTurn()) throw new Error(NOT_RESTORED);
    return { act: (state) => checkedInput(ask(bot, state, player, guard)) };
  };
}

/** A shipped bot that does not know the game is a fault of the batch, not of one of its games. */
function refusing(makeBot: (game: Game, player: number) => Bot): BotMaker {
  return (game, player) => {
    try {
      return makeBot(game, player);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      const advice = hasExpert(game.definition) ? "" : "; give --bot random, or the path of your own";
      throw new UsageError(error.message + advice);
    }
  };
}

function ask(bot: LooseBot, game: Game, player: number, guard: LookAheadGuard): unknown {
  let answer: unknown;
  guard.beginTurn();
  try {
    answer = bot.act(game, player);
  } catch (error) {
    abandonTurn(guard, error);
  }
  if (!guard.endTurn()) throw new Error(NOT_RESTORED);
  return answer;
}

function abandonTurn(guard: LookAheadGuard, error: unknown): never {
  guard.endTurn();
  throw error;
}

/** A bot whose answers are not known to be inputs. */
interface LooseBot {
  act(game: Game, player: number): unknown;
}

function isBot(value: unknown): value is LooseBot {
  return typeof Object(value).act === "function";
}

/** Takes a factory, a class, an `{ act }` object, or a function from game to input. */
async function makeBot(given: object, game: Game, player: number): Promise<LooseBot> {
  // Each game gets its own copy, so that what one game leaves in `this` does not reach the next.
  if (isBot(given)) return given.constructor === Object ? { ...given, act: given.act } : given;
  const call = given as (game: Game, player: number) => unknown;
  if (isBot(call.prototype)) return Reflect.construct(call, [game, player]);
  const made = await call(game, player);
  if (isBot(made)) return made;
  if (typeof made === "function") return { act: (state) => made(state, player) };
  // It was no factory, so that call was its first move.
  let moves = 0;
  return { act: (state) => (moves++ === 0 ? made : call(state, player)) };
}

function checkedInput(answer: unknown): Input {
  if (answer instanceof Promise) {
    answer.catch(() => {});
    throw new TypeError("act gave a promise; expected it to answer at once");
  }
  const input = typeof answer === "number" ? { buttons: answer } : (answer ?? {});
  if (typeof input === "object" && !Array.isArray(input)) {
    const { buttons = 0 }: Input = input;
    if (Number.isInteger(buttons) && buttons >= 0) return input;
  }
  throw new TypeError(`act gave ${JSON.stringify(answer)}; expected { buttons }, a sum of Button bits`);
}
