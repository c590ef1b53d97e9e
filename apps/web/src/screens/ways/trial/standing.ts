import { encodeReplay, type Replay } from "@tick-arcade/core";
import { connect } from "../../../player/worker.ts";
import { keepIfBest } from "../../../storage/best-runs.ts";
import { gameId, presentationOf } from "../../catalog.ts";
import type { TimingJobs } from "./bot-time.worker.ts";
import { bestRunOf, type Course } from "./course.ts";

/** Has the bots play a course in a worker, which ends with the answer or the signal. */
async function timeBots({ definition, options }: Course, signal: AbortSignal): Promise<number | undefined> {
  const worker = connect<TimingJobs>(
    new Worker(new URL("./bot-time.worker.ts", import.meta.url), { type: "module" }),
    presentationOf(definition),
    signal,
  );
  const { levels, ...rest } = options;
  // A game that no bot can play has no medals.
  const ticks = await worker.ask("timeBots", levels[0].text, rest).catch(() => undefined);
  worker.end();
  return ticks;
}

/** Where the player stands on a course: their best run, and the bots' time as soon as it is known. */
export function createStanding(course: Course, signal: AbortSignal) {
  const best = () => bestRunOf(course);
  const standing = {
    best,
    botTicks: best()?.botTicks,
    /** Settles when `botTicks` is known, or known to be none. */
    timed: Promise.resolve(),
    /** Keeps an unaided win, if it is the fastest. */
    enter(replay: Replay): void {
      const { definition, key, title } = course;
      const { ticks } = replay.result;
      const { botTicks } = standing;
      keepIfBest({ game: gameId(definition), key, title, ticks, botTicks, replay: encodeReplay(replay) });
    },
  };
  if (standing.botTicks === undefined) {
    standing.timed = timeBots(course, signal).then((botTicks) => {
      standing.botTicks = botTicks;
      const run = best();
      if (run && botTicks) keepIfBest({ ...run, botTicks });
    });
  }
  return standing;
}

/** Where the player stands on a course. */
export type Standing = ReturnType<typeof createStanding>;
