import { type Category, categoryId, OWN_LEVELS } from "./category.ts";
import { type SavedRun, savedRunsFormat } from "./saved-run.ts";
import { defineStore, type Store } from "./store.ts";

export type { SavedRun } from "./saved-run.ts";

/** So many finished runs are kept of a game, and as many again of people's own levels. */
export const FINISHED_RUNS_KEPT = 6;

const stores = new Map<string, Store<SavedRun[]>>();

const newestFirst = (a: SavedRun, b: SavedRun) => b.playedAt - a.playedAt;

/** Whether `a` has got further than `b`. */
function isAhead(a: SavedRun, b: SavedRun): boolean {
  return (a.level - b.level || (a.seconds ?? 0) - (b.seconds ?? 0)) > 0;
}

function mergeRuns(here: SavedRun[], restored: SavedRun[]): SavedRun[] {
  const byId = new Map(here.map((run) => [run.id, run]));
  for (const run of restored) {
    const known = byId.get(run.id);
    if (!known || isAhead(run, known)) byId.set(run.id, run);
  }
  return [...byId.values()].sort(newestFirst);
}

/** The store of runs under a key that starts with `runs:`. */
export function runStore(key: string): Store<SavedRun[]> {
  const store =
    stores.get(key) ??
    defineStore({ key, ...savedRunsFormat, fallback: [], merge: mergeRuns, asksBeforeClosing: true });
  stores.set(key, store);
  return store;
}

/** Replays are bulky, so each game has its own stores; and one huge level must not stop the campaign's saves. */
const storesOf = (game: string) => [runStore(`runs:${game}`), runStore(`runs:${game}:${OWN_LEVELS}`)];
const storeFor = (game: string, { way }: Category) => storesOf(game)[way === OWN_LEVELS ? 1 : 0];

/** Every kept run of a game, newest first. */
export function recentRuns(game: string): readonly SavedRun[] {
  return storesOf(game)
    .flatMap((store) => store.read())
    .sort(newestFirst);
}

/** The newest unfinished run of a category; without one, of any but people's own levels. */
export function runToContinue(game: string, category?: Category): SavedRun | undefined {
  const fits = (other: Category) =>
    category ? categoryId(other) === categoryId(category) : other.way !== OWN_LEVELS;
  return recentRuns(game).find((run) => run.open && fits(run.category));
}

/** A run as it is stored now, which another tab may have played on. */
export function latestSaveOf({ id, game, category }: Pick<SavedRun, "id" | "game" | "category">) {
  return storeFor(game, category)
    .read()
    .find((run) => run.id === id);
}

/** Drops all empty runs but the newest, and the oldest finished ones. No other run is ever dropped. */
function trimmed(runs: SavedRun[]): SavedRun[] {
  const spare = new Set([
    ...runs.filter(({ empty }) => empty).slice(1),
    ...runs.filter(({ open }) => !open).slice(FINISHED_RUNS_KEPT),
  ]);
  return runs.filter((run) => !spare.has(run));
}

/**
 * Keeps a run in its one slot. `grewFrom` is the `playedAt` of the save that this tab last read or wrote. If
 * another tab has since got further with the run, its save stays, unless that would leave nothing to continue.
 */
export function saveRun(run: SavedRun, grewFrom?: number): "kept" | "overtaken" | "no-storage" {
  const stored = latestSaveOf(run);
  if (stored && stored.playedAt !== grewFrom && isAhead(stored, run) && (stored.open || !run.open))
    return "overtaken";
  const store = storeFor(run.game, run.category);
  store.update((runs) => trimmed([run, ...runs.filter(({ id }) => id !== run.id)]));
  return store.isKept() ? "kept" : "no-storage";
}

/** Removes runs for good. Their scores stay. */
export function deleteRuns(runs: readonly SavedRun[]): void {
  const ids = new Set(runs.map(({ id }) => id));
  for (const store of new Set(runs.map(({ game, category }) => storeFor(game, category))))
    store.update((all) => all.filter(({ id }) => !ids.has(id)));
}
