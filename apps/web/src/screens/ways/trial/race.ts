import { signal } from "@preact/signals";
import { encodeReplay, type Replay } from "@tick-arcade/core";
import { connect } from "../../../player/worker.ts";
import { keepIfBest } from "../../../storage/best-runs.ts";
import { gameId, presentationOf } from "../../catalog.ts";
import type { TimingJobs } from "./bot-time.worker.ts";
import type { Challenge } from "./challenge.ts";
import { bestRunOf, type Course } from "./course.ts";

/** Has the bots play a course in a worker, which ends with the answer or the signal. */
async function timeBots({ definition, run }: Course, life: AbortSignal): Promise<number | undefined> {
  const worker = connect<TimingJobs>(
    new Worker(new URL("./bot-time.worker.ts", import.meta.url), { type: "module" }),
    presentationOf(definition),
    life,
  );
  // A game that no bot can play has no medals.
  const ticks = await worker.ask("timeBots", run).catch(() => undefined);
  worker.end();
  return ticks;
}

/** A course with the times to beat on it: the player's best, a challenger's, and the bots' as soon as it is known. */
export function createRace(course: Course, challenge: Challenge | undefined, life: AbortSignal) {
  const best = () => bestRunOf(course);
  const botTicks = signal(best()?.botTicks);
  const isTiming = signal(botTicks.value === undefined);

  if (isTiming.value) {
    void timeBots(course, life).then((ticks) => {
      botTicks.value = ticks;
      isTiming.value = false;
      const run = best();
      if (run && ticks) keepIfBest({ ...run, botTicks: ticks });
    });
  }

  return {
    course,
    challenge,
    best,
    /** The best time as this try began. */
    bestBefore: best()?.ticks,
    /** Undefined if no bot wins, and while they are still playing. */
    botTicks,
    isTiming,
    /** Keeps an unaided win, if it is the fastest. */
    enter(replay: Replay): void {
      const { definition, key, title } = course;
      const { ticks } = replay.result;
      keepIfBest({
        game: gameId(definition),
        key,
        title,
        ticks,
        botTicks: botTicks.value,
        replay: encodeReplay(replay),
      });
    },
  };
}

/** A course that is being raced. */
export type Race = ReturnType<typeof createRace>;
