import { nextSlot } from "./slots.ts";
import { refuseUnknown } from "./unknown-names.ts";

/** One integer of state that belongs to the world, or to each player. It starts at 0. */
export interface Counter {
  readonly name: string;
  /** Whether each player has one. `world.read` and `world.write` reach that of `world.player`. */
  readonly perPlayer: boolean;
  /** Where each world notes this counter's place in its buffer. */
  readonly index: number;
}

/** A player's counter of ticks left, which the `powers` system runs down. */
export interface Power extends Counter {
  /** Keeps it out of `status.powers`: a cooldown, say. */
  readonly hidden: boolean;
  /** The event emitted when it runs out. */
  readonly endEvent: string | undefined;
}

/** Defines a counter. List it in the game's `counters`, then use `world.read` and `world.write`. */
export function defineCounter(name: string, options: { perPlayer?: boolean } = {}): Counter {
  refuseUnknown("a counter has no", options, ["perPlayer"]);
  return { name, perPlayer: options.perPlayer ?? false, index: nextSlot("counter") };
}

/** Defines a power that each player can hold. List it in the game's `powers`. */
export function definePower(name: string, options: { hidden?: boolean; endEvent?: string } = {}): Power {
  refuseUnknown("a power has no", options, ["hidden", "endEvent"]);
  const { hidden = false, endEvent } = options;
  return { name, perPlayer: true, index: nextSlot("counter"), hidden, endEvent };
}
