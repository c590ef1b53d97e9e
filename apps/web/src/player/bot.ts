import type { BotSource, Recorder } from "@tick-arcade/core";
import type { Presentation } from "../stage/presentation.ts";
import type { BotJobs, BotReply } from "./bot.worker.ts";
import type { PartnerBot } from "./partner.ts";
import { connect } from "./worker.ts";

/** The bot keeps this far ahead of the picture, so that a hard think does not show as a stutter. */
const LEAD_SECONDS = 3;

/** Whether a worker can have the game: it loads one by name or address, and only from the page's own origin. */
export function canUseWorker({ definition, moduleUrl }: Presentation): boolean {
  const canLoad = moduleUrl !== undefined || definition.stock?.() === definition;
  return canLoad && new URL(import.meta.url).origin === location.origin;
}

function startWorker(presentation: Presentation) {
  return connect<BotJobs>(
    new Worker(new URL("./bot.worker.ts", import.meta.url), { type: "module" }),
    presentation,
  );
}

/** Starts the partner bot: in a worker, so that it holds up no frame, unless only the page has the game. */
export function startPartner(presentation: Presentation): PartnerBot {
  if (canUseWorker(presentation)) {
    const { ask, end } = startWorker(presentation);
    return { ask: (question) => ask("answerAsPartner", question), end };
  }
  const loading = import("./partner-bot.ts").then(({ createPartnerBot }) =>
    createPartnerBot(presentation.definition),
  );
  return { ask: async (question) => (await loading)(question), end() {} };
}

/** Has the expert bot play on from where a run is. It thinks in a worker, on its own copy of the game. */
export function startExpert(
  presentation: Presentation,
  recorder: Recorder,
  onFailure: () => void,
): BotSource {
  const worker = startWorker(presentation);
  const inputs: BotReply[] = [];
  let isStopped = false;

  function stop(): void {
    isStopped = true;
    worker.end();
  }
  function fail(error: Error): void {
    if (isStopped) return;
    stop();
    // The author of a game that throws needs to know what.
    console.warn(error);
    onFailure();
  }
  function askForTick(): void {
    worker.ask("playTick").then((input) => input && inputs.push(input), fail);
  }

  worker.ask("takeUp", recorder.toReplay()).catch(fail);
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
