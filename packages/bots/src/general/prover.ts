import type { Game, Input } from "@tick-arcade/core";
import { createBudget } from "../budget.ts";
import { freshCopy, isCleared } from "../games.ts";
import type { ProveOptions } from "../proof.ts";
import { Seat } from "../seat.ts";
import { winning } from "./aims.ts";
import { errandAt, running } from "./errands.ts";
import { pressing } from "./expert.ts";
import { levelMapOf } from "./level-map.ts";
import { mendRoute } from "./mend-route.ts";
import { budgetTicks, planWin } from "./plan-win.ts";
import { BRISK, search } from "./search.ts";
import { StateReader } from "./state-reader.ts";

/** The share of a search's budget for going on from what is left of an earlier win. */
const MENDING_SHARE = 0.1;

/** Inputs that win a fresh game of one level without a death, by the cells that the options name. */
export function findWin(game: Game, options: ProveOptions): Input[] | undefined {
  const { via = [], earlier } = options;
  const map = levelMapOf(game);
  const player = new StateReader(new Seat(freshCopy(game)), map);
  const newBudget = (share = 1) => createBudget(share * budgetTicks(map), options);

  function byWayOfCells(): readonly number[] | undefined {
    const budget = newBudget(1 + via.length);
    const errands = via.map((cell) => errandAt(map, cell));
    return search(player, running(player, errands, winning(player), budget), budget, BRISK);
  }

  function byEarlierWin(): readonly number[] | undefined {
    if (!earlier || map.goals.length === 0) return undefined;
    const start = player.game.snapshot();
    const budget = newBudget(MENDING_SHARE);
    const kept = mendRoute(player, earlier.replay, budget);
    const rest = isCleared(player.game) ? [] : search(player, winning(player), budget, BRISK);
    player.game.restore(start);
    return rest && [...kept, ...rest];
  }

  const route =
    via.length > 0 ? byWayOfCells() : (byEarlierWin() ?? planWin(player, newBudget, BRISK)?.route);
  return route && pressing(route);
}
