import type { BotFactory } from "../bot.ts";
import { createBudget } from "../budget.ts";
import { followPlans } from "../plan-follower.ts";
import { atlasOf } from "./atlas.ts";
import { Lookout } from "./lookout.ts";
import { planWin } from "./plan-win.ts";

const BUDGET_TICKS = 1_500_000;
const REST_TICKS = 1200;

/** Plays Super Peach Sisters by the prover's search, from wherever the game stands. */
export const peachExpert: BotFactory = (game) =>
  followPlans(game, (scratch) => {
    const route = planWin(new Lookout(scratch, atlasOf(scratch)), createBudget(BUDGET_TICKS));
    return (route ?? new Array<number>(REST_TICKS).fill(0)).map((buttons) => ({ buttons }));
  });
