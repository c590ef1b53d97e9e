import { expert, partner } from "@tick-arcade/bots";
import { type GameDefinition, type Input, type Replay, resumeRecorder } from "@tick-arcade/core";
import { createPartnerBot } from "./partner-bot.ts";

/** One input, or one for each of two players. */
export type BotReply = Input | Input[];

/** What the bots can be asked to do. */
export function botJobs(definition: GameDefinition) {
  let playTick: () => BotReply | undefined;
  return {
    /** Answers once the bots and their game have loaded. */
    greet(): void {},
    /** Makes a copy of the run so far. */
    takeUp(replay: Replay): void {
      const { game } = resumeRecorder(definition, replay);
      const [first, second] = [expert(game), game.options.players > 1 && partner(game)];
      playTick = () => {
        if (game.phase !== "playing") return undefined;
        const input = second ? [first.act(game), second.act(game)] : first.act(game);
        game.step(input);
        return input;
      };
    },
    /** Plays the copy on by a tick, and answers with what was pressed; with nothing once play has stopped. */
    playTick: () => playTick(),
    answerAsPartner: createPartnerBot(definition),
  };
}

export type BotJobs = ReturnType<typeof botJobs>;
