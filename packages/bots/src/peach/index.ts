import { Seat } from "../seat.ts";
import type { Specialist } from "../specialist.ts";
import { peachExpert } from "./expert.ts";
import { peachDesigner } from "./generator/index.ts";
import { proveImpossible } from "./impossible.ts";
import { levelMapOf } from "./level-map.ts";
import { peachPartner } from "./partner.ts";
import { planWin } from "./plan-win.ts";
import { BRISK } from "./search.ts";
import { StateReader } from "./state-reader.ts";
import { peachWinInSteps } from "./win-in-steps.ts";

const BUDGET_TICKS = 900_000;

/** Super Peach Sisters. */
export const peach: Specialist = {
  expert: peachExpert,
  partner: peachPartner,
  winInSteps: peachWinInSteps,
  designer: peachDesigner,
  prover: {
    refute(game) {
      const levelMap = levelMapOf(game);
      return levelMap && proveImpossible(game, levelMap);
    },
    budgetTicks: () => BUDGET_TICKS,
    search(game, budget) {
      const levelMap = levelMapOf(game);
      return (
        levelMap &&
        planWin(new StateReader(new Seat(game), levelMap), budget, BRISK)?.map((buttons) => ({ buttons }))
      );
    },
    exhausted: "every route that was tried loses a life or misses a mushroom that it needs",
  },
};
