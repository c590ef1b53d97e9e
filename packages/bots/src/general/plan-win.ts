import type { Budget } from "../budget.ts";
import { isCleared } from "../games.ts";
import { winning } from "./aims.ts";
import { prizesOf, running } from "./errands.ts";
import type { LevelMap } from "./level-map.ts";
import type { Moves } from "./moves.ts";
import { type Aim, type Style, search } from "./search.ts";
import type { StateReader } from "./state-reader.ts";

/** One way in which a level may be won. */
export type Way = (player: StateReader, budget: Budget) => Aim;

/** Buttons that clear a level without a death. */
export interface Win {
  readonly route: readonly number[];
  readonly way: Way;
}

/** What one search for a win may simulate, at the default effort. */
export function budgetTicks({ terrain }: LevelMap): number {
  return 1_000_000 + 2000 * Math.max(terrain.columns, terrain.rows);
}

const gathering: Way = (player, budget) => ({
  ...running(player, prizesOf(player.map), winning(player), budget),
  isMet: () => isCleared(player.game),
});

/** Straight to a goal; or else by taking all that there is to take, since a goal may want a key, or there is none. */
export function* waysToWin(map: LevelMap): Generator<Way> {
  if (map.goals.length > 0) yield winning;
  if (prizesOf(map).length > 0) yield gathering;
}

/** Tries each way, on a budget of its own. It leaves the game anywhere. */
export function planWin(
  player: StateReader,
  newBudget: () => Budget,
  style: Style,
  { ways = waysToWin(player.map), moves }: { ways?: Iterable<Way> | undefined; moves?: Moves } = {},
): Win | undefined {
  const start = player.game.snapshot();
  for (const way of ways) {
    player.game.restore(start);
    const budget = newBudget();
    const route = search(player, way(player, budget), budget, style, moves);
    if (route) return { route, way };
  }
  return undefined;
}
