import { Button, type Game, type Input, type InputSource } from "@tick-arcade/core";
import * as v from "valibot";
import { whole } from "../wire/message.ts";

/** The host has seat 0, and is the game's first player. */
export type Seat = 0 | 1;

export const otherSeat = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

/** In pixels; far outside any level. */
const FARTHEST_CLICK = 2 ** 24;
const Buttons = whole(0, 2 ** 32 - 1);
const Place = whole(-FARTHEST_CLICK, FARTHEST_CLICK);

/** One player's input for one tick, as it travels: the buttons alone, or with a click's x and y. */
export const Packed = v.union([Buttons, v.strictTuple([Buttons, Place, Place])]);
export type Packed = v.InferOutput<typeof Packed>;

/** Both players' inputs for one tick, by seat. */
export type Pair = [Packed, Packed];

export const buttonsOf = (input: Packed) => (typeof input === "number" ? input : input[0]);

/** What a source gave, with only the buttons that the game plays with, and any that were `pressed` besides. */
export function pack(given: ReturnType<InputSource["take"]>, { definition }: Game, pressed = 0): Packed {
  const { buttons = 0, click }: Input = (Array.isArray(given) ? given[0] : given) ?? {};
  const held = ((buttons & definition.buttons) | pressed) >>> 0;
  const clicked: Packed | undefined = click && [held, Math.floor(click.x), Math.floor(click.y)];
  return clicked && v.is(Packed, clicked) ? clicked : held;
}

export function unpack(input: Packed): Input {
  if (typeof input === "number") return { buttons: input };
  const [buttons, x, y] = input;
  return { buttons, click: { x, y } };
}

/** The guess at the input after this one: what is held stays held, and what happens once does not repeat. */
export function guessAfter(input: Packed): number {
  return (buttonsOf(input) & ~(Button.Confirm | Button.Retry)) >>> 0;
}
