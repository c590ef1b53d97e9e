import type { BodySpec } from "../engine/basics.ts";
import { builtInComponent, type Part } from "../engine/component.ts";

/** The box that an entity fills, and its `facing`: 1 right, -1 left. Every entity has one. */
export const Body = builtInComponent<BodySpec, "facing">("body", ["facing"], {
  whole: ["width", "height", "insetX", "insetY"],
});

/** A body whose contact box is smaller by the share `inset` of its size on each side. */
export function box(width: number, height: number, inset = 0): Part {
  return Body.with(boxSpec(width, height, inset));
}

/** The constants of `box`, for `Body.withRules`. */
export function boxSpec(width: number, height: number, inset: number): BodySpec {
  return { width, height, insetX: Math.round(width * inset), insetY: Math.round(height * inset) };
}
