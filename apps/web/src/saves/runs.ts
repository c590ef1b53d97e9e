import * as v from "valibot";
import { defineStore } from "../platform/storage/index.ts";
import { Result } from "./result.ts";

const RUNS_KEPT_A_GAME = 6;

const SavedRun = v.object({
  ...Result.entries,
  game: v.string(),
  /** Whether it can be continued: it has neither ended nor been given up. */
  open: v.boolean(),
  /** The replay file, which is all that a save needs. */
  replay: v.string(),
});

/** A run as it is kept between visits. */
export type SavedRun = v.InferOutput<typeof SavedRun>;

const runs = defineStore({ key: "runs", version: 1, schema: v.array(SavedRun), fallback: [] });

/** A game's latest runs, newest first. */
export function recentRuns(game: string): SavedRun[] {
  return runs.read().filter((run) => run.game === game);
}

/** The run that Continue resumes: the newest, if it is still open. */
export function runToContinue(game: string): SavedRun | undefined {
  const newest = recentRuns(game).at(0);
  return newest?.open ? newest : undefined;
}

/** Keeps a run as the newest, in place of its own earlier save and of the save that it continues. */
export function saveRun(run: SavedRun, continues?: string): void {
  runs.update((all) => {
    const others = all.filter(({ id }) => id !== run.id && id !== continues);
    const dropped = others.filter(({ game }) => game === run.game).slice(RUNS_KEPT_A_GAME - 1);
    return [run, ...others.filter((other) => !dropped.includes(other))];
  });
}
