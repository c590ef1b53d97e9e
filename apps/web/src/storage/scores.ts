import * as v from "valibot";
import { CAMPAIGN, type Category, categoryId } from "./category.ts";
import { Result } from "./result.ts";
import { defineStore } from "./store.ts";

const TABLE_ROWS = 10;

const tableId = ({ game, category }: Pick<Result, "game" | "category">) => `${game}:${categoryId(category)}`;

/** A run has at most two rows: the unaided one, and its best with help. */
const rowId = (result: Result) => `${tableId(result)}:${result.id}:${result.marks.length > 0}`;

/** Below 0 if `a` did better. A win beats a loss; of wins the faster is better, of losses the longer. */
function compareResults(a: Result, b: Result): number {
  const peak = ({ bestScore, score }: Result) => bestScore ?? score;
  const lasted = ({ seconds = 0, won }: Result) => (won ? -seconds : seconds);
  return b.score - a.score || peak(b) - peak(a) || Number(b.won) - Number(a.won) || lasted(b) - lasted(a);
}

/** The rows that the tables have room for, best first. */
function ranked(results: Result[]): Result[] {
  const seen = new Set<string>();
  const rowsOf = new Map<string, number>();
  return results
    .sort((a, b) => compareResults(a, b) || a.playedAt - b.playedAt)
    .filter((result) => {
      const rows = rowsOf.get(tableId(result)) ?? 0;
      if (rows === TABLE_ROWS || seen.has(rowId(result))) return false;
      seen.add(rowId(result));
      rowsOf.set(tableId(result), rows + 1);
      return true;
    });
}

const scores = defineStore({
  key: "scores",
  version: 2,
  schema: v.array(Result),
  migrations: {
    1: (old) =>
      Object.entries(v.parse(v.record(v.string(), v.array(v.looseObject({}))), old)).flatMap(([game, rows]) =>
        rows.map((row) => ({ ...row, game, category: CAMPAIGN })),
      ),
  },
  fallback: [],
  asksBeforeClosing: true,
  merge: (here, restored) => ranked([...here, ...restored]),
});

/** One table of a game, best first. */
export function highScores(game: string, category: Category = CAMPAIGN): readonly Result[] {
  const id = tableId({ game, category });
  return scores.read().filter((result) => tableId(result) === id);
}

/** The categories of a game that have scores, the one last scored in first. */
export function scoredCategories(game: string): Category[] {
  const latestFirst = scores.read().toSorted((a, b) => b.playedAt - a.playedAt);
  const found = new Map<string, Category>();
  for (const { category } of latestFirst.filter((result) => result.game === game)) {
    if (!found.has(categoryId(category))) found.set(categoryId(category), category);
  }
  return [...found.values()];
}

/** Whether a run has a row in its table. */
export function isInTable({ id, game, category }: Result): boolean {
  return highScores(game, category).some((row) => row.id === id);
}

/**
 * Enters a result, unless its run has done better, and gives its name to each row of the run. Returns its rank from 1,
 * or 0 if it has none.
 */
export function enterScore(result: Result): number {
  const isEntry = (row: Result) => rowId(row) === rowId(result) && compareResults(row, result) === 0;
  const renamed = (row: Result) => (row.id === result.id ? { ...row, name: result.name } : row);
  const updated = (row: Result) => (isEntry(row) ? { ...result, playedAt: row.playedAt } : renamed(row));
  scores.update((all) => ranked([...all.map(updated), result]));
  return highScores(result.game, result.category).findIndex(isEntry) + 1;
}
