import { describeValue } from "./quote.ts";

/** The buttons, as bits: combine them with `|`. Replays store these values. */
export const Button = {
  Left: 1,
  Right: 2,
  Up: 4,
  Down: 8,
  Jump: 16,
  /** Shoots in Super Peach Sisters and attacks in Super Pacmen. */
  Fire: 32,
  Dash: 64,
  Retry: 128,
  /** Answers a prompt. */
  Confirm: 256,
} as const;

/** Every button's bit. */
export const ALL_BUTTONS = 511;

/** A place in the game's view, in pixels, with y up. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** All that a player can do in one tick. */
export interface Input {
  /** The `Button` bits held. */
  readonly buttons?: number;
  /** A click, in whole pixels of the view. */
  readonly click?: Point | undefined;
}

/** One input or a list of them, as a list. Throws a `RangeError` if it has more than there are players. */
export function inputList(input: Input | readonly Input[], players: number): readonly Input[] {
  const inputs: readonly Input[] = Array.isArray(input) ? input : [input];
  if (inputs.length <= players) return inputs;
  throw new RangeError(`${inputs.length} inputs were given, but the game was made with players: ${players}`);
}

/** A click as the engine takes it: in whole pixels. Throws a `RangeError` if it is no place at all. */
export function wholePixels({ x, y }: Point): Point {
  if (!Number.isFinite(x) || !Number.isFinite(y)) {
    throw new RangeError(`a click needs a finite x and y, not ${describeValue(x)} and ${describeValue(y)}`);
  }
  return { x: Math.floor(x), y: Math.floor(y) };
}

/** The `buttonsKey` of an input with a click. */
export const NO_KEY = -1;

/** Every player's buttons as one number. */
export function buttonsKey(input: Input | readonly Input[] | undefined): number {
  if (!Array.isArray(input)) {
    const one = input as Input | undefined;
    return one?.click ? NO_KEY : (one?.buttons ?? 0) & ALL_BUTTONS;
  }
  let key = 0;
  for (let seat = input.length - 1; seat >= 0; seat--) {
    const own = buttonsKey(input[seat]);
    if (own === NO_KEY) return NO_KEY;
    key = key * (ALL_BUTTONS + 1) + own;
  }
  return key;
}
