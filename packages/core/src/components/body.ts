import type { BodySpec } from "../engine/basics.ts";
import { defineComponent, type Part } from "../engine/component.ts";

/** The box that an entity fills, and its `facing`: 1 right, -1 left. Every entity has one. */
export const Body = defineComponent<BodySpec, "facing">("body", ["facing"]);

/** A body whose contact box is smaller by the share `inset` of its size on each side. */
export function box(width: number, height: number, inset = 0): Part {
  return Body.with({ width, height, insetX: Math.round(width * inset), insetY: Math.round(height * inset) });
}
