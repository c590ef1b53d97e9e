import type { Game } from "@tick-arcade/core";
import { isCleared } from "../games.ts";
import type { Way } from "../general/plan-win.ts";
import { NEVER } from "./distances.ts";
import { levelMapOf } from "./level-map.ts";
import { StateReader } from "./state-reader.ts";

/** Guides the general search by Peach's own map, which knows her moves exactly, and when she needs a mushroom. */
export function* peachWays(game: Game): Generator<Way> {
  const levelMap = levelMapOf(game);
  if (!levelMap) return;
  yield ({ seat }) => {
    const reader = new StateReader(seat, levelMap);
    return {
      isMet: () => isCleared(seat.game),
      estimate() {
        reader.look();
        const ticks = reader.ticksToGoal();
        return ticks === NEVER ? Number.POSITIVE_INFINITY : ticks;
      },
    };
  };
}
