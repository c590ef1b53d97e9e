import { isCleared } from "../games.ts";
import { winInSteps } from "../general/win-in-steps.ts";
import type { Seat } from "../seat.ts";
import type { Steps } from "../specialist.ts";
import { NEVER } from "./distances.ts";
import { levelMapOf } from "./level-map.ts";
import { StateReader } from "./state-reader.ts";

/** Guides the general search by Peach's own map, which knows her moves exactly, and when she needs a mushroom. */
export function peachWinInSteps(seat: Seat, steps: Steps): number[] | undefined {
  const levelMap = levelMapOf(seat.game);
  if (!levelMap) return undefined;
  const reader = new StateReader(seat, levelMap);
  const aim = {
    isMet: () => isCleared(seat.game),
    estimate() {
      reader.look();
      const ticks = reader.ticksToGoal();
      return ticks === NEVER ? Number.POSITIVE_INFINITY : ticks;
    },
  };
  return winInSteps(seat, steps, [() => aim]);
}
