import type { Entity, Part } from "./component.ts";
import type { World } from "./world.ts";

/** One of the four directions. */
export type Heading = "left" | "right" | "up" | "down";

/** An entity as front ends see it, in pixels of the game's view, with y up. */
export interface EntityView {
  /** Never reused within a run. */
  id: number;
  kind: string;
  /** Tells apart the looks of one kind, such as a star's colour; otherwise empty. */
  variant: string;
  /** What it is doing, such as "walk" or "dead". */
  state: string;
  /** The bottom-left corner. */
  x: number;
  y: number;
  width: number;
  height: number;
  /** 1 for right, -1 for left. */
  facing: number;
  heading: Heading;
  /** Pixels a tick. */
  vx: number;
  vy: number;
  /** Ticks left in its state, such as a fuse; 0 when nothing is counting down. */
  timer: number;
}

/** A row of a game's table of things: the components that an entity of this sort is spawned with. */
export interface Prefab {
  /** Unique within a game. */
  readonly name: string;
  readonly kind: string;
  readonly variant: string;
  readonly parts: readonly Part[];
  readonly describe: Describe | undefined;
}

/** Fills in what only the game knows of an entity's view. It must not change the world. */
export type Describe = (world: World, entity: Entity, view: EntityView) => void;

/** Defines a prefab. Prefabs of one `kind` need different variants. */
export function definePrefab(
  kind: string,
  parts: readonly (Part | readonly Part[])[],
  { variant = "", describe }: { variant?: string; describe?: Describe } = {},
): Prefab {
  return { name: variant ? `${kind}:${variant}` : kind, kind, variant, parts: parts.flat(), describe };
}
