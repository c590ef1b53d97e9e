import { type Bot, partner } from "@tick-arcade/bots";
import {
  type Game,
  type GameDefinition,
  type Input,
  type Run,
  type Snapshot,
  startRun,
} from "@tick-arcade/core";

/** What the partner bot is told when it is asked for more inputs. */
export interface PartnerQuestion {
  /** Comes with the first question, and again when the run has gained a level. */
  run: Run | undefined;
  /** Whom the bot plays, from 0: by default the second player. */
  seat?: number;
  now: Snapshot;
  /** What the bot will press in the coming ticks, which can no longer be changed. */
  promised: readonly Input[];
  /** How many inputs are wanted after those. */
  ticks: number;
}

/** Answers questions by playing ahead in a copy of the game, in which the person stands still. */
export function createPartnerBot(definition: GameDefinition): (question: PartnerQuestion) => Input[] {
  let game: Game;
  let bot: Bot;
  return ({ run, seat = 1, now, promised, ticks }) => {
    if (run) {
      game = startRun(definition, run);
      bot = partner(game, seat);
    }
    const play = (input: Input) => {
      if (game.phase === "playing") game.step(seat === 0 ? [input, {}] : [{}, input]);
      return input;
    };
    game.restore(now);
    promised.forEach(play);
    // A bot may use one object for all its answers.
    return Array.from({ length: ticks }, () => play({ ...bot.act(game) }));
  };
}
