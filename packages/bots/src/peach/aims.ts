import { isCleared } from "../games.ts";
import { NEVER } from "./distances.ts";
import type { Goodie } from "./kinds.ts";
import type { Lookout } from "./lookout.ts";

/** What a search is after. Both answer for the state that the lookout has just seen. */
export interface Aim {
  isMet(): boolean;
  /** Ticks still to go, or `NEVER` to drop the state. */
  estimate(): number;
}

/** To win the level. */
export function winning(lookout: Lookout): Aim {
  return { isMet: () => isCleared(lookout.game), estimate: () => lookout.ticksToGoal() };
}

/** To collect a goodie, at a place from which the level can still be won. */
export function fetching(lookout: Lookout, goodie: Goodie): Aim {
  const { game } = lookout;
  return {
    isMet: () =>
      game.events.some(({ type, kind }) => type === "powerup" && kind === goodie) &&
      lookout.ticksToGoal() !== NEVER,
    estimate: () => lookout.ticksToCatch(goodie),
  };
}

/** To come so many ticks nearer to another aim than the lookout is now. */
export function nearing({ game }: Lookout, aim: Aim, ticks: number): Aim {
  const mark = aim.estimate() - ticks;
  return { ...aim, isMet: () => aim.isMet() || (game.phase === "playing" && aim.estimate() <= mark) };
}

/** To be alive so many ticks from now. */
export function surviving({ game }: Lookout, ticks: number): Aim {
  const until = game.tick + ticks;
  return { isMet: () => game.tick >= until && game.phase === "playing", estimate: () => until - game.tick };
}
