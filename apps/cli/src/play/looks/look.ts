import type { EntityView, Status } from "@tick-arcade/core";
import type { Sprite } from "../graphics/sprite.ts";
import type { Colour } from "../terminal/colour.ts";

/** An item of the status bar. */
export interface Reading {
  readonly label: string;
  /** Text, or a gauge from 0 to 1. */
  readonly value?: string | number;
  /** A character of the palette. */
  readonly colour?: string;
}

/** How keys feel in a terminal that never says when one is let go. */
export interface Feel {
  /** How long one press of a direction holds it. `Infinity` keeps going until another is pressed. */
  readonly tapSeconds: number;
  /** How long one press holds other buttons, by bit, if longer than a moment. */
  readonly holdSeconds?: Readonly<Record<number, number>>;
}

/** All that the terminal knows of one game. `Own` is what the game adds to its status. */
export interface Look<Own extends object = object> {
  readonly blurb: string;
  /** What the help says besides keys and things. */
  readonly notes: readonly string[];
  /** The sprite or tile, its name and what it does. The first four stand for the game in the menu. */
  readonly legend: readonly (readonly [key: string, name: string, meaning: string])[];
  /** What a button does, by bit, where its own name would not say. */
  readonly verbs?: Readonly<Record<number, string>>;
  readonly feel: Feel;
  readonly asksName?: boolean;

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
  /** Whether sprites are stretched to their entities' boxes. */
  readonly stretches?: boolean;
  /** The kinds that show their timer's seconds. */
  readonly countdowns?: readonly string[];
  /** The palette character of each event's sparks. */
  readonly sparks: Readonly<Record<string, string>>;
  /** The colours to swap in the player's sprite, as pairs of palette characters. */
  dress?(status: Status & Own): string;
  readings(status: Status & Own, ticksPerSecond: number): readonly (Reading | false)[];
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

/** Whole seconds as MM:SS. */
export function minutesAndSeconds(seconds: number): string {
  return [seconds / 60, seconds % 60].map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}
