import { defineComponent, type Entity, type Part } from "../engine/component.ts";
import type { World } from "../engine/world.ts";

/** What follows a refused move. `cell` is the tile hit, or negative at the map's edge. */
export type Bump = (world: World, entity: Entity, cell: number, speed: number) => void;

/** What stops an entity, and what happens then besides stopping. */
export interface VelocitySpec {
  /** `TileFlag` bits; 0 passes through everything. */
  readonly blockedBy: number;
  readonly onWall: Bump | undefined;
  readonly onCeiling: Bump | undefined;
  readonly onFloor: Bump | undefined;
}

/** Sub-pixels a tick. A blocked entity must move less than a cell a tick. */
export const Velocity = defineComponent<VelocitySpec, "x" | "y">("velocity", ["x", "y"]);

/** A velocity. With no options, nothing stops it. */
export function moves({ blockedBy = 0, onWall, onCeiling, onFloor }: Partial<VelocitySpec> = {}): Part {
  return Velocity.with({ blockedBy, onWall, onCeiling, onFloor });
}
