import { isPlayer } from "../components/player.ts";
import type { Blueprint, Level } from "../engine/blueprint.ts";
import type { Prefab } from "../engine/prefab.ts";
import type { TileSet } from "../engine/tile-set.ts";
import type { FloorPlan } from "../levels/floor-plan.ts";
import type { GridFormat } from "../levels/grid.ts";
import type { FileData } from "../levels/text.ts";

/** The parts of a game's definition that follow from its kinds, where levels are grids. */
export interface GridParts<L extends Level> extends Pick<Blueprint<L>, "measure" | "buildLevel" | "planOf"> {
  readonly format: GridFormat;
  parseLevel(data: FileData): L;
}

/** A game's kinds by name, as a floor plan gives them. */
export function kindsByName(prefabs: readonly Prefab[]): Readonly<Record<string, Prefab>> {
  return Object.fromEntries(prefabs.map((prefab) => [prefab.name, prefab]));
}

/** The most entities that come of a level's starts, when each of a kind needs `roomFor` that kind. */
export function roomForStarts({ starts }: FloorPlan, roomFor: (kind: string) => number): number {
  return starts.reduce((sum, { kind }) => sum + roomFor(kind), 0);
}

/** The most entities that come of a level's tiles. */
export function roomForTiles({ count }: FloorPlan, { rows }: TileSet): number {
  return rows.reduce((sum, { char = "", spawns = 0 }) => sum + spawns * count(char), 0);
}

/** Room for one of a kind and what it spawns; for a player's, once for each player. */
export function roomFor(prefab: Prefab, players: number, more = 0): number {
  return (1 + (prefab.spawns ?? 0) + more) * (isPlayer(prefab) ? players : 1);
}
