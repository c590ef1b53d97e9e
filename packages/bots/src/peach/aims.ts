import { isCleared } from "../games.ts";
import { NEVER } from "./distances.ts";
import type { Goodie } from "./goodies.ts";
import type { StateReader } from "./state-reader.ts";

/** What a search is after. Both answer for the state that the reader has just seen. */
export interface Aim {
  isMet(): boolean;
  /** Ticks still to go if Peach were at this node, or `NEVER` to drop the state. */
  estimate(node: number): number;
}

/** To win the level. */
export function winning(reader: StateReader): Aim {
  return { isMet: () => isCleared(reader.game), estimate: (node) => reader.ticksToGoal(node) };
}

/** To collect a goodie, at a place from which the level can still be won. */
export function fetching(reader: StateReader, goodie: Goodie): Aim {
  const { game } = reader;
  return {
    isMet: () =>
      reader.has(goodie) &&
      game.events.some(({ type, kind }) => type === "powerup" && kind === goodie) &&
      reader.ticksToGoal() !== NEVER,
    estimate: (node) => reader.ticksToCatch(goodie, node),
  };
}

/** To come so many ticks nearer to another aim than the reader is now. */
export function nearing(reader: StateReader, aim: Aim, ticks: number): Aim {
  const mark = aim.estimate(reader.node) - ticks;
  const isNear = () => isUp(reader) && aim.estimate(reader.node) <= mark;
  return { ...aim, isMet: () => aim.isMet() || isNear() };
}

/** To be unharmed so many ticks from now. */
export function surviving(reader: StateReader, ticks: number): Aim {
  const { game } = reader;
  const until = game.tick + ticks;
  return { isMet: () => game.tick >= until && isUp(reader), estimate: () => until - game.tick };
}

/** Whether play goes on, with Peach in it. */
export function isUp({ game, seat }: StateReader): boolean {
  return game.phase === "playing" && !seat.hasFallen;
}
