import type { Specialist } from "../specialist.ts";
import { generalExpert } from "./expert.ts";
import { levelMapOf } from "./level-map.ts";
import { generalPartner } from "./partner.ts";
import { waysToWin } from "./plan-win.ts";

/** The bots of any game that has an end, and no specialist. */
export const generalist: Specialist = {
  expert: generalExpert,
  partner: generalPartner,
  ways: (game) => waysToWin(levelMapOf(game)),
};
