import { createRandom, describeValue, type Input } from "@tick-arcade/core";
import { Belief } from "./belief.ts";
import type { BotFactory } from "./bot.ts";
import { expectKnownOptions } from "./known-options.ts";
import { seatIn, seedOf } from "./seat.ts";

/** How far a player falls short of a machine. */
export interface Limits {
  /** How long it takes to notice that the game has not gone as expected. */
  readonly reactionMs: number;
  /** Of a hundred changes of input, how many come late. */
  readonly slipPercent: number;
  /** A late change is late by one tick or more, up to this long. */
  readonly slipMs: number;
}

/** A practised player who knows the level. */
export const HUMAN_LIMITS: Limits = { reactionMs: 250, slipPercent: 30, slipMs: 100 };

const NOTHING: Input = { buttons: 0 };

/**
 * Gives any game's bot a person's delay and slips. The bot is shown the game as it believes it to be: the
 * true state of a reaction time ago, played forward with what it has meant to press since. It
 * presses the same, in the same order, but some changes late. Deterministic for a game's seed. A limit that is left
 * out is a practised player's. Throws a `RangeError` for one that cannot be used.
 */
export function humanLike(factory: BotFactory, given: Partial<Limits> = {}): BotFactory {
  const limits = resolveLimits(given);
  return (game, asked) => {
    const player = seatIn(game, asked);
    const ticksIn = (ms: number) => Math.round((ms * game.definition.ticksPerSecond) / 1000);
    const belief = new Belief(game, player, ticksIn(limits.reactionMs));
    const bot = factory(belief.game, player);
    // Not the game's own seed, which the wrapped bot may be drawing from.
    const draw = createRandom(~seedOf(game, player));
    const lateness = () =>
      draw(100) < limits.slipPercent ? 1 + draw(Math.max(ticksIn(limits.slipMs), 1)) : 0;
    let press = createLateButtons(lateness);
    let meant = NOTHING;
    let last = { tick: -1, level: 0, lives: 0 };
    return {
      act(real) {
        const { tick, level, lives } = real;
        const isUnbroken = tick === last.tick + 1 && level === last.level && lives >= last.lives;
        last = { tick, level, lives };
        if (isUnbroken && meant !== NOTHING) belief.advance(real, meant);
        else {
          // A prompt or a rewind gives time to look.
          belief.look(real);
          press = createLateButtons(lateness);
          meant = NOTHING;
        }
        // One who thinks that it is all over keeps doing the same until the screen says otherwise.
        const { buttons = 0, click } =
          belief.game.phase === "playing" ? bot.act(belief.game) : { buttons: meant.buttons ?? 0 };
        meant = { buttons, click };
        return press(meant);
      },
    };
  };
}

function resolveLimits(given: Partial<Limits>): Limits {
  expectKnownOptions(given, Object.keys(HUMAN_LIMITS), "{ reactionMs: 300 }");
  const limits = { ...HUMAN_LIMITS, ...given };
  for (const [name, value] of Object.entries(limits)) {
    if (!Number.isFinite(value) || value < 0)
      throw new RangeError(`${name} must be 0 or more, not ${describeValue(value)}`);
  }
  if (limits.slipPercent > 100)
    throw new RangeError(`slipPercent must be at most 100, not ${limits.slipPercent}`);
  return limits;
}

const isSame = (a: Input, b: Input) => a.buttons === b.buttons && !a.click && !b.click;

/** Passes inputs on in order. A late one holds up the rest, until a repeated one lets them catch up. */
function createLateButtons(lateness: () => number): (meant: Input) => Input {
  const queue: Input[] = [];
  let newest = NOTHING;
  return (meant) => {
    if (!isSame(meant, newest)) {
      for (let late = lateness() - queue.length; late > 0; late--)
        queue.push({ buttons: newest.buttons ?? 0 });
      queue.push(meant);
    }
    newest = meant;
    return queue.shift() ?? meant;
  };
}
