import type { Dice } from "../../drafting/dice.ts";
import type { Sketch } from "../../drafting/sketch.ts";
import type { Physics } from "./physics.ts";

/** What a level is about, besides its shape. */
export type Idea = "plain" | "mushroom" | "star" | "flower";

/** Marks the yard of a star, or the foot of the wall that needs a mushroom. */
export const MARK = "?";

/** What a shape is drawn on and with. It starts as open sky. */
export interface Site {
  readonly sketch: Sketch;
  readonly dice: Dice;
  readonly physics: Physics;
  readonly difficulty: number;
  readonly idea: Idea;
}

/** A family of levels. `draw` lays the solids, Peach and the flag; for a mushroom or a star, its `MARK` too. */
export interface Shape {
  /** The last word of a title. */
  readonly names: readonly string[];
  /** Listed as often as they are to come up. */
  readonly ideas: readonly Idea[];
  /** For difficulties up to 3 only: a star so early on the route would make the rest harmless. */
  readonly easyIdeas?: readonly Idea[];
  draw(site: Site): void;
}

/** Right is 1 and left is -1. */
export type Way = 1 | -1;

export const opposite = (way: Way) => -way as Way;
