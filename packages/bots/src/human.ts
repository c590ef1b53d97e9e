import { createRandom, type Input, type Snapshot } from "@tick-arcade/core";
import type { BotFactory } from "./bot.ts";
import { freshCopy } from "./games.ts";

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
 * true state of a reaction time ago, played forward with what it has meant to press since. Its hands
 * press the same, in the same order, but some changes late. Deterministic for a game's seed.
 */
export function humanLike(factory: BotFactory, limits: Limits = HUMAN_LIMITS): BotFactory {
  return (game) => {
    const ticksIn = (ms: number) => Math.round((ms * game.definition.ticksPerSecond) / 1000);
    const reactionTicks = ticksIn(limits.reactionMs);
    const belief = freshCopy(game);
    const bot = factory(belief);
    // Not the game's own seed, which the wrapped bot may be drawing from.
    const draw = createRandom(~game.options.seed);
    const lateness = () =>
      draw(100) < limits.slipPercent ? 1 + draw(Math.max(ticksIn(limits.slipMs), 1)) : 0;
    let hands = createHands(lateness);
    let unseen: { state: Snapshot; meant: Input }[] = [];
    let last = { tick: -1, level: 0, lives: 0 };
    return {
      act(real) {
        const { tick, level, lives } = real;
        if (tick !== last.tick + 1 || level !== last.level || lives < last.lives) {
          // A prompt or a rewind gives time to look.
          unseen = [];
          hands = createHands(lateness);
        }
        last = { tick, level, lives };
        const spare = unseen.length > reactionTicks ? unseen.shift()?.state : undefined;
        const state = real.snapshot(spare);
        belief.restore(unseen[0]?.state ?? state);
        for (const { meant } of unseen) belief.step(meant);
        // One who thinks that it is all over keeps doing the same until the screen says otherwise.
        const { buttons = 0, click } =
          belief.phase === "playing" ? bot.act(belief) : { buttons: unseen.at(-1)?.meant.buttons ?? 0 };
        const meant = { buttons, click };
        unseen.push({ state, meant });
        return hands(meant);
      },
    };
  };
}

const isSame = (a: Input, b: Input) => a.buttons === b.buttons && !a.click && !b.click;

/** Passes inputs on in order. A late one holds up the rest, until a repeated one lets them catch up. */
function createHands(lateness: () => number): (meant: Input) => Input {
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
