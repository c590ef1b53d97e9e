/** One integer of state that belongs to the world and not to an entity. It starts at 0. */
export interface Counter {
  readonly name: string;
  /** Where each world notes this counter's place in its buffer. */
  readonly index: number;
}

/** A counter of ticks left, which the `powers` system runs down. */
export interface Power extends Counter {
  /** Keeps it out of `status.powers`: a cooldown, say. */
  readonly hidden: boolean;
  /** The event emitted when it runs out. */
  readonly endEvent: string | undefined;
}

let defined = 0;

/** Defines a counter. List it in the game's `counters`, then use `world.read` and `world.write`. */
export function defineCounter(name: string): Counter {
  return { name, index: defined++ };
}

/** Defines a power of the player's. List it in the game's `powers`. */
export function definePower(name: string, options: { hidden?: boolean; endEvent?: string } = {}): Power {
  return { name, index: defined++, hidden: options.hidden ?? false, endEvent: options.endEvent };
}
