import { messageOf, showStack, UsageError } from "../common/errors.ts";
import { Hang } from "../common/heartbeat.ts";
import { type RunTask, withPool } from "../common/pool.ts";
import { showProgress } from "../common/progress.ts";
import type { Failure } from "./failures.ts";
import type { Chunk, Ending, Order, Played, playChunk } from "./play-chunk.ts";

/** Long enough to make messages free, short enough to keep the progress bar moving. */
const CHUNK_MS = 60;
/** A chunk is at most this many times the one before, as a few short games may have been luck. */
const CHUNK_GROWTH = 4;
/** Each hang costs a whole timeout, so a batch is given up once they are both this many and this common. */
const TOO_MANY_HANGS = { count: 3, share: 0.1 };

/** Games to play, numbered from 0. */
export interface Batch extends Omit<Chunk, "orders"> {
  readonly count: number;
  /** What the progress bar calls them. */
  readonly things: string;
  readonly jobs: number;
  /** The function of worker.ts that plays them, if not `playChunk`. */
  readonly task?: string | undefined;
  orderOf(number: number): Order;
  /** Takes a game that ran to its end or its limit. Games end in any order. */
  keep(number: number, ending: Ending): void;
  /** Takes a game's replay, even if an error cut it short. */
  keepReplay(number: number, replay: string): void;
}

/** Plays a batch on worker threads. Gives the games that an error cut short, in order. */
export async function playBatch(batch: Batch): Promise<Failure[]> {
  const { setup, botTimeout, count, task = "playChunk" } = batch;
  const threads = Math.max(1, Math.min(batch.jobs, count));
  const progress = showProgress(count, batch.things);
  const failures: Failure[] = [];
  let [sent, done, hangs] = [0, 0, 0];
  let isGivenUp = false;

  function keep({ number, outcome, replay }: Played): void {
    if ("message" in outcome) failures.push({ number, ...outcome });
    else batch.keep(number, outcome);
    if (replay !== undefined) batch.keepReplay(number, replay);
    done++;
  }

  /** Keeps one thread busy. Chunks shrink towards the end, so that the threads finish together. */
  async function feed(run: RunTask): Promise<void> {
    let size = 1;
    do {
      const length = Math.min(size, Math.ceil((count - sent) / (2 * threads)));
      const numbers = Array.from({ length }, () => sent++);
      const busyMs = await play(run, numbers);
      size = Math.max(1, Math.floor(length * Math.min(CHUNK_MS / busyMs, CHUNK_GROWTH)));
      progress.advance(length);
    } while (sent < count);
  }

  /** Gives how long the thread was busy. */
  async function play(run: RunTask, numbers: number[]): Promise<number> {
    if (isGivenUp) {
      const outcome = { tick: null, message: "it was not played, since too many games had hung" };
      for (const number of numbers) keep({ number, outcome });
      return 0;
    }
    const orders = new Map(numbers.map((number) => [number, batch.orderOf(number)]));
    const answer = await run<typeof playChunk>(task, { setup, botTimeout, orders }).catch(
      (error: unknown) => ({ error }),
    );
    if ("refusal" in answer) throw new UsageError(answer.refusal);
    if ("played" in answer) {
      answer.played.forEach(keep);
      return answer.busyMs;
    }
    // The thread has gone, and the whole chunk with it. One by one, the other games are kept.
    const { error } = answer;
    let culprit: number | undefined;
    if (error instanceof Hang) {
      if (!error.isInRun) throw error;
      culprit = error.game;
      keep({ number: culprit, outcome: { tick: error.tick, message: error.reason } });
      isGivenUp ||= ++hangs >= Math.max(TOO_MANY_HANGS.count, TOO_MANY_HANGS.share * done);
    } else if (numbers.length === 1) {
      showStack(error);
      [culprit] = numbers;
      keep({ number: culprit, outcome: { tick: null, message: messageOf(error) } });
    }
    for (const number of numbers) if (number !== culprit) await play(run, [number]);
    return CHUNK_MS;
  }

  await withPool(threads, (run) =>
    Promise.all(Array.from({ length: threads }, () => feed(run))).finally(() => {
      isGivenUp = true;
      sent = count;
    }),
  ).finally(progress.clear);
  return failures.sort((a, b) => a.number - b.number);
}
