import { Button, type EntityView, type RuleValues, type Status } from "@tick-arcade/core";
import type { Colour } from "../terminal/colour.ts";
import type { Sprite } from "./sprite.ts";

/** How keys feel in a terminal that never says when one is let go. */
export interface Feel {
  /** How long one press of a direction holds it. `Infinity` keeps going until another is pressed. */
  readonly tapSeconds: number;
  /** How long one press holds other buttons, by bit, if longer than a moment. A direction here is held as they are. */
  readonly holdSeconds?: Readonly<Record<number, number>>;
}

/** For a side-scroller: a press of Jump lasts for a whole jump, and Down is an act and no way to go. */
export const SIDE_SCROLLER_FEEL: Feel = {
  tapSeconds: 0.12,
  holdSeconds: { [Button.Jump]: 0.5, [Button.Down]: 0.15 },
};

/** How one game looks and feels in a terminal; its words are in its manual. `Own` is what the game adds to its status. */
export interface Look<Own extends object = object> {
  /** The sprites or tiles that stand for the game in the menu. */
  readonly icons: readonly string[];
  feel(rules: RuleValues): Feel;

  /** The sizes that a tile may have, smallest first, while following the player. Without them, all is shown. */
  readonly tilePixels?: readonly number[] | undefined;
  /** View pixels at the bottom in which nothing happens. */
  readonly hiddenBelow?: number;
  readonly sky: readonly [top: Colour, bottom: Colour];
  readonly tiles: Readonly<Record<string, Sprite>>;
  /** What replaces a tile's sprite where something else is above it. */
  readonly tops?: ReadonlyMap<Sprite, Sprite>;
  /** By `kind:state`, `kind:variant`, `kind:heading` or `kind`, in that order. */
  readonly sprites: Readonly<Record<string, Sprite>>;
  /** The kinds that have no art: each is a shape that fills its box, with this letter on it, if any. */
  readonly plainKinds?: ReadonlyMap<string, string>;
  /** The kinds that show their timer's seconds. */
  readonly countdowns?: readonly string[];
  /** The palette character of each event's sparks. */
  readonly sparks: Readonly<Record<string, string>>;
  /** The colours to swap in a player's sprite, as pairs of palette characters. */
  recolour?(status: Status & Own): string;
  /** The colours to swap in the second player's, where `recolour` leaves them. */
  readonly secondPlayer: string;
}

/** The most particular sprite that a look has for an entity. */
export function spriteOf(
  { sprites }: Look,
  { kind, state, variant, heading }: EntityView,
): Sprite | undefined {
  return (
    sprites[`${kind}:${state}`] ??
    sprites[`${kind}:${variant}`] ??
    sprites[`${kind}:${heading}`] ??
    sprites[kind]
  );
}
