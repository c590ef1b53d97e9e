import { messageOf, UsageError } from "../common/errors.ts";
import { type RunTask, withPool } from "../common/pool.ts";
import { showProgress } from "../common/progress.ts";
import type { Setup } from "./play-games.ts";
import { addResults, noResults, type Results } from "./results.ts";

/** Long enough to make messages free, short enough to keep the progress bar moving. */
const CHUNK_MS = 60;
/** A chunk is at most this many times the one before, as a few short games may have been luck. */
const CHUNK_GROWTH = 4;

/** The seeds `first`, `first + stride` and so on, `count` in all. */
export interface Seeds {
  readonly first: number;
  readonly stride: number;
  readonly count: number;
}

/** Plays a game from each seed on so many threads. The results are in the order of the seeds. */
export async function playBatch(
  setup: Setup,
  { first, stride, count }: Seeds,
  jobs: number,
): Promise<Results> {
  const threads = Math.max(1, Math.min(jobs, count));
  const results = noResults();
  const progress = showProgress(count, "games");
  let dealt = 0;

  /** Keeps one thread busy. Chunks shrink towards the end, so that the threads finish together. */
  async function deal(run: RunTask): Promise<void> {
    let size = 1;
    do {
      const length = Math.min(size, Math.ceil((count - dealt) / (2 * threads)));
      const seeds = Array.from({ length }, () => first + stride * dealt++);
      const busyMs = await play(run, seeds);
      size = Math.max(1, Math.floor(length * Math.min(CHUNK_MS / busyMs, CHUNK_GROWTH)));
      progress.advance(length);
    } while (dealt < count);
  }

  async function play(run: RunTask, seeds: number[]): Promise<number> {
    const played = await run("playGames", { setup, seeds }).catch((crash: unknown) => ({ crash }));
    if ("refusal" in played) throw new UsageError(played.refusal);
    if ("results" in played) {
      addResults(results, played.results);
      return played.busyMs;
    }
    // The thread died with the whole chunk. Playing the games one by one finds the one at fault.
    if (seeds.length === 1)
      results.errors.push({ seed: seeds[0], tick: null, message: messageOf(played.crash) });
    else for (const seed of seeds) await play(run, [seed]);
    return CHUNK_MS;
  }

  try {
    await withPool(threads, (run) =>
      Promise.all(Array.from({ length: threads }, () => deal(run))).finally(() => {
        dealt = count;
      }),
    );
  } finally {
    progress.clear();
  }
  for (const list of [results.games, results.errors]) list.sort((a, b) => a.seed - b.seed);
  return results;
}
