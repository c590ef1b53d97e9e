import type { Game } from "@tick-arcade/core";
import { beatable } from "../beatable.ts";
import { createBudget } from "../budget.ts";
import type { Proof, ProveOptions } from "../proof.ts";
import type { PacmenGame } from "./maze.ts";
import { refute } from "./refute.ts";
import { search } from "./search.ts";

/** The budget in ticks: so many for any maze, and so many more for each cookie that must be walked to. */
const BUDGET_TICKS = 2_000_000;
const TICKS_A_COOKIE = 150;

const TRAPPED = "the search found no way to live through the first moments, but cannot rule one out";

/** The verdict on a fresh game of one maze. */
export function provePacmen(game: Game, options: ProveOptions): Proof {
  const run = game as PacmenGame;
  const budget = createBudget(BUDGET_TICKS + run.status.cookies * TICKS_A_COOKIE, options);
  const refutation = refute(run);
  if (refutation) return refutation;
  const { isReached, inputs } = search(run, budget);
  if (isReached) return beatable(game, inputs);
  return { verdict: "unknown", reason: budget.isSpent ? budget.explain() : TRAPPED };
}
