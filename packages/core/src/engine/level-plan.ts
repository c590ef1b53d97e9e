import type { Prefab } from "./prefab.ts";

/** A rectangle of cells, its sides included. Row 0 is at the bottom. */
export interface CellBox {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
}

/** A line of track. */
export interface Track {
  /** In order: from its left or lower end, or clockwise. A loop ends with its first cell again. */
  readonly cells: readonly number[];
  readonly isLoop: boolean;
  readonly bounds: CellBox;
}

/** An entity that a level places. */
export interface Placement {
  readonly prefab: Prefab;
  readonly column: number;
  readonly row: number;
  /** Its own cell, or all of its track. A player who comes near any of it wakes the entity. */
  readonly range: CellBox;
  /** The track that it follows, and the place of its own cell in that. */
  readonly track: Track | undefined;
  readonly trackPlace: number;
}

/** The columns in each of a plan's `strips`. */
export const STRIP_COLUMNS = 8;

/** What a level starts with. It is no part of the state, so a snapshot costs the same however long the level is. */
export interface LevelPlan {
  readonly columns: number;
  readonly rows: number;
  /** Tile codes in grid order. */
  readonly codes: Uint8Array;
  /** The cells whose tile has the flag `Changes`. */
  readonly changing: readonly number[];
  /** The players first, then kind by kind, in grid order. */
  readonly placements: readonly Placement[];
  /** The numbers of the placements that never sleep. */
  readonly wakeful: readonly number[];
  /** For each strip of columns: the numbers of the sleepers whose range reaches into it. */
  readonly strips: readonly (readonly number[])[];
  readonly goals: readonly Placement[];
}
