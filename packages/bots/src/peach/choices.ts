import { Button, type GameDefinition, type Point } from "@tick-arcade/core";
import { happened } from "../games.ts";
import type { Pose, Probe } from "./probe.ts";
import { surroundingsOf } from "./surroundings.ts";

/** What a tick with these buttons does from some pose. */
export interface Move {
  readonly buttons: number;
  readonly dx: number;
  readonly dy: number;
  readonly rise: number;
  readonly jumps: boolean;
  readonly meetsGoal: boolean;
  /** The goodies that it lets out, if any, each on top of its block. */
  readonly goodies: readonly (Point & { readonly kind: string })[] | undefined;
}

/** A move for each of `STEERING`, and then, if she can jump, one for each with Jump. */
export interface Choices {
  /** Without jump power. */
  readonly low: readonly Move[];
  /** With it. */
  readonly high: readonly Move[];
}

/** The three ways to steer. Left and Right together are the same as neither. */
export const STEERING = [0, Button.Right, Button.Left] as const;

/** A cache that has grown to this many surroundings is begun again. The shipped rules need a few thousand. */
const MOST_SURROUNDINGS = 20_000;

const caches = new WeakMap<GameDefinition, { rules: string; cache: Map<number, Choices> }>();

/**
 * Gives a pose's choices in the shipped game, which they share with every pose in the same surroundings. So they
 * are kept in a cache that serves all levels with this definition and these rules.
 */
export function stockChoices(probe: Probe, definition: GameDefinition): (pose: Pose) => Choices {
  const rules = JSON.stringify(probe.game.options.rules);
  const kept = caches.get(definition);
  const cache =
    kept?.rules === rules && kept.cache.size < MOST_SURROUNDINGS ? kept.cache : new Map<number, Choices>();
  caches.set(definition, { rules, cache });
  const surroundings = surroundingsOf(probe.game);
  return (pose) => {
    const key = surroundings(pose);
    if (key === undefined) return tryChoices(probe, pose, true);
    let choices = cache.get(key);
    if (!choices) {
      choices = tryChoices(probe, pose, true);
      cache.set(key, choices);
    }
    return choices;
  };
}

/** Plays every button from a pose. */
export function tryChoices(probe: Probe, pose: Pose, isStock: boolean): Choices {
  // `map` and `concat` give lists of several sorts, for each of which V8 would compile the graph's loops again.
  const steer = (buttons: number, isHigh: boolean) =>
    Array.from(STEERING, (way) => tryMove(probe, pose, way | buttons, isHigh, isStock));
  const leaps = steer(Button.Jump, false);
  // Where Jump does nothing, neither does jump power.
  if (!leaps[leaps.length - 1].jumps) return { low: leaps, high: leaps };
  const walks = steer(0, false);
  return { low: [...walks, ...leaps], high: [...walks, ...steer(Button.Jump, true)] };
}

function tryMove(probe: Probe, from: Pose, buttons: number, isHigh: boolean, isStock: boolean): Move {
  const { game } = probe;
  const { x, y, rise } = probe.move(from, buttons, isHigh);
  const appeared = game.events.filter(({ type }) => type === "powerup-appears");
  const move = {
    buttons,
    dx: x - from.x,
    dy: y - from.y,
    rise,
    jumps: happened(game, "jump"),
    meetsGoal: happened(game, "goal"),
    goodies: appeared.length > 0 ? appeared.map(({ kind, x, y }) => ({ kind, x, y })) : undefined,
  };
  // Other people's systems may leave anything behind.
  if (appeared.length > 0 || !isStock) probe.reset();
  return move;
}
