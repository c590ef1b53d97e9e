import { builtInComponent, type Entity, type Part } from "../engine/component.ts";
import type { World } from "../engine/world.ts";

/** What follows a refused move. `cell` is the tile hit, or negative at the map's edge. */
export type Bump = (world: World, entity: Entity, cell: number, speed: number) => void;

/** Sub-pixels a tick. */
export const Velocity = builtInComponent("velocity", ["x", "y"]);

/** What stops an entity, and what happens then besides stopping. */
export interface BlockableSpec {
  /** `TileFlag` bits. */
  readonly blockedBy: number;
  readonly onWall?: Bump | undefined;
  readonly onCeiling?: Bump | undefined;
  readonly onFloor?: Bump | undefined;
}

/** Is stopped by tiles. It must move less than a cell a tick. */
export const Blockable = builtInComponent<BlockableSpec>("blockable", [], {
  whole: ["blockedBy"],
  others: ["onWall", "onCeiling", "onFloor"],
});

/** A velocity. With no options, nothing stops it. */
export function moves(options?: BlockableSpec): Part[] {
  if (!options) return [Velocity.with()];
  // Every spec has one shape, which V8 reads faster.
  const { blockedBy, onWall, onCeiling, onFloor, ...unknown } = options;
  return [Velocity.with(), Blockable.with({ blockedBy, onWall, onCeiling, onFloor, ...unknown })];
}
