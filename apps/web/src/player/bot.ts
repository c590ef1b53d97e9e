import type { BotSource, Recorder } from "@tick-arcade/core";
import type { Presentation } from "../stage/presentation.ts";
import type { BotReply } from "./bot-jobs.ts";
import { startBotThread } from "./bot-thread.ts";
import type { PartnerBot } from "./partner.ts";

/** The bot keeps this far ahead of the picture, so that a hard think does not show as a stutter. */
const LEAD_SECONDS = 3;

/** Starts the partner bot, in a seat from 0. */
export function startPartner(presentation: Presentation, seat = 1): PartnerBot {
  const { ask, end } = startBotThread(presentation);
  return { ask: (question) => ask("answerAsPartner", { ...question, seat }), end };
}

/** Has the expert bot play on from where a run is. It thinks ahead, on its own copy of the game. */
export function startExpert(
  presentation: Presentation,
  recorder: Recorder,
  onFailure: () => void,
): BotSource {
  const thread = startBotThread(presentation);
  const inputs: BotReply[] = [];
  let isStopped = false;

  function stop(): void {
    isStopped = true;
    thread.end();
  }
  function fail(error: Error): void {
    if (isStopped) return;
    stop();
    // The author of a game that throws needs to know what.
    console.warn(error);
    onFailure();
  }
  function askForTick(): void {
    thread.ask("playTick").then((input) => input && inputs.push(input), fail);
  }

  thread.ask("takeUp", recorder.toReplay()).catch(fail);
  for (let tick = 0; tick < LEAD_SECONDS * recorder.game.definition.ticksPerSecond; tick++) askForTick();
  return {
    peek: () => inputs.at(0),
    take() {
      if (inputs.length > 0) askForTick();
      return inputs.shift();
    },
    stop,
  };
}
