import { defineComponent, type Part } from "../engine/component.ts";
import type { Prefab } from "../engine/prefab.ts";

/** A box's size, and how far inside each side contacts begin, in sub-pixels. */
export interface BodySpec {
  readonly width: number;
  readonly height: number;
  readonly insetX: number;
  readonly insetY: number;
}

/** The box that an entity fills, and its `facing`: 1 right, -1 left. Every entity has one. */
export const Body = defineComponent<BodySpec, "facing">("body", ["facing"]);

/** A body whose contact box is smaller by the share `inset` of its size on each side. */
export function box(width: number, height: number, inset = 0): Part {
  return Body.with({ width, height, insetX: Math.round(width * inset), insetY: Math.round(height * inset) });
}

/** The longest side of any of these prefabs' bodies. Throws if one has none, since every entity needs it. */
export function longestSide(prefabs: readonly Prefab[]): number {
  return prefabs.reduce((longest, { name, parts }) => {
    const body = parts.find(({ component }) => component === Body)?.spec as BodySpec | undefined;
    if (!body) throw new Error(`the prefab "${name}" has no body: give it box(width, height)`);
    return Math.max(longest, body.width, body.height);
  }, 0);
}
