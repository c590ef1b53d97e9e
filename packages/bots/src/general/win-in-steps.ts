import { createBudget } from "../budget.ts";
import type { Seat } from "../seat.ts";
import type { Steps } from "../specialist.ts";
import { levelMapOf } from "./level-map.ts";
import { inSteps, movesFor } from "./moves.ts";
import { planWin, type Way } from "./plan-win.ts";
import { BRISK } from "./search.ts";
import { StateReader } from "./state-reader.ts";

/** What the search may simulate, for each way. */
const BUDGET_TICKS = 1_000_000;

/** Each step's buttons for a win without a death, by these ways or else the usual ones. It leaves the game anywhere. */
export function winInSteps(seat: Seat, steps: Steps, ways?: Iterable<Way>): number[] | undefined {
  const player = new StateReader(seat, levelMapOf(seat.game));
  const moves = inSteps(movesFor(player), steps);
  const win = planWin(player, () => createBudget(BUDGET_TICKS), BRISK, { ways, moves });
  return win?.route.filter((_, tick) => tick % steps.ticks === 0);
}
