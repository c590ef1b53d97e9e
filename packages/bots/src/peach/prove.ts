import type { Game } from "@tick-arcade/core";
import { beatable } from "../beatable.ts";
import { createBudget } from "../budget.ts";
import type { Proof, ProveOptions } from "../proof.ts";
import { atlasOf } from "./atlas.ts";
import { proveImpossible } from "./impossible.ts";
import { Lookout } from "./lookout.ts";
import { planWin } from "./plan-win.ts";

const BUDGET_TICKS = 4_000_000;

/** The verdict on a fresh game of one level of Super Peach Sisters. */
export function provePeach(game: Game, options: ProveOptions): Proof {
  const budget = createBudget(BUDGET_TICKS, options);
  const atlas = atlasOf(game);
  const impossible = proveImpossible(game, atlas);
  if (impossible) return impossible;
  const route = planWin(new Lookout(game, atlas), budget);
  if (route) {
    return beatable(
      game,
      route.map((buttons) => ({ buttons })),
    );
  }
  const reason = budget.isSpent
    ? budget.explain()
    : "every route that was tried loses a life or misses a mushroom that it needs";
  return { verdict: "unknown", reason };
}
