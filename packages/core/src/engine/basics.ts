import type { Component } from "./component.ts";
import type { Prefab } from "./prefab.ts";
import type { Query } from "./query.ts";

/** A box's size, and how far inside each side contacts begin, in sub-pixels. */
export interface BodySpec {
  readonly width: number;
  readonly height: number;
  readonly insetX: number;
  readonly insetY: number;
}

/** What nearly every system asks for. A world looks these up once, and keeps them at hand. */
export interface Basics {
  readonly position: Component<"x" | "y", void>;
  readonly velocity: Component<"x" | "y", void>;
  readonly body: Component<"facing", BodySpec>;
  readonly players: Query;
}

/** The longest side of any prefab's body. Throws if one lacks the parts that every entity needs. */
export function longestSide(prefabs: readonly Prefab[], { position, body }: Basics): number {
  return prefabs.reduce((longest, { name, parts }) => {
    const box = parts.find(({ component }) => component === body)?.spec as BodySpec | undefined;
    if (!box || !parts.some(({ component }) => component === position)) {
      throw new Error(`the prefab "${name}" needs Position.with() and box(width, height)`);
    }
    return Math.max(longest, box.width, box.height);
  }, 0);
}
