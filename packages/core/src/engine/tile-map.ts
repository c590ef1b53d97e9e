import { PagedBytes } from "./paged-bytes.ts";
import { TileFlag, type TileSet } from "./tile-set.ts";

/** What `TileMap.find` gives when the box meets nothing. */
export const NO_CELL = -1;
/** What `TileMap.find` gives when the box crosses an edge of the map that counts. */
export const BEYOND = -2;

/** The level's grid of tile codes. Cells are numbered in grid order: bottom row first, left to right. */
export class TileMap extends PagedBytes {
  columns = 0;
  rows = 0;
  /** A cell's side in sub-pixels. */
  readonly cellSize: number;
  private readonly shift: number;
  private readonly flags: Uint16Array;
  private readonly fixedWalls: boolean;

  /** @internal */
  constructor(tiles: TileSet, room: Uint8Array, fixedWalls: boolean) {
    super(room);
    this.cellSize = tiles.cellSize;
    this.shift = 31 - Math.clz32(tiles.cellSize);
    this.flags = tiles.flags;
    this.fixedWalls = fixedWalls;
  }

  /** Replaces the map with `codes`, in grid order, or with empty tiles. */
  load(columns: number, rows: number, codes?: Uint8Array): void {
    if (columns * rows > this.capacity) {
      throw new RangeError(`a ${columns} x ${rows} map is larger than the game's measure() allows`);
    }
    this.columns = columns;
    this.rows = rows;
    this.reset(columns * rows, codes);
  }

  /** Changes one cell's tile. */
  override set(cell: number, code: number): void {
    const flags = this.flagsOf(cell);
    if (this.fixedWalls && (flags ^ this.flags[code]) & TileFlag.Floor && !(flags & TileFlag.Changes)) {
      throw new Error(
        "the game says fixedWalls, so only a tile with the flag Changes can gain or lose its solidity",
      );
    }
    super.set(cell, code);
  }

  /** The column that holds an x, or the row that holds a y, on the map or off it. */
  indexAt(coordinate: number): number {
    return coordinate >> this.shift;
  }

  /** The cell that holds a point, which must be on the map. */
  cellAt(x: number, y: number): number {
    return (y >> this.shift) * this.columns + (x >> this.shift);
  }

  /** A cell's left edge, in sub-pixels. */
  xOf(cell: number): number {
    return (cell % this.columns) << this.shift;
  }

  /** A cell's bottom edge, in sub-pixels. */
  yOf(cell: number): number {
    return (cell / this.columns) << this.shift;
  }

  /** The `TileFlag` bits of a cell. */
  flagsOf(cell: number): number {
    return this.flags[this.cells[cell]];
  }

  /** The `TileFlag` bits at a point, on the map or off it. */
  flagsAt(x: number, y: number): number {
    const column = x >> this.shift;
    const row = y >> this.shift;
    if (column < 0 || column >= this.columns) return TileFlag.Sides;
    if (row < 0 || row >= this.rows) return TileFlag.Ends;
    return this.flags[this.cells[row * this.columns + column]];
  }

  /** The first cell in grid order that the box overlaps and that has a flag of `mask`. */
  find(x: number, y: number, width: number, height: number, mask: number): number {
    const { shift, columns, cells, flags } = this;
    const left = x >> shift;
    const right = (x + width - 1) >> shift;
    const bottom = y >> shift;
    const top = (y + height - 1) >> shift;
    const onMap = (left | bottom) >= 0 && right < columns && top < this.rows;
    if (!onMap || ((right - left) | (top - bottom)) >>> 1) return this.scan(left, right, bottom, top, mask);
    // Nearly every box is on the map and over at most two cells each way, so its corners tell.
    const low = bottom * columns;
    if (flags[cells[low + left]] & mask) return low + left;
    if (flags[cells[low + right]] & mask) return low + right;
    if (top === bottom) return NO_CELL;
    const high = low + columns;
    if (flags[cells[high + left]] & mask) return high + left;
    return flags[cells[high + right]] & mask ? high + right : NO_CELL;
  }

  private scan(left: number, right: number, bottom: number, top: number, mask: number): number {
    const { columns, rows } = this;
    if ((left < 0 || right >= columns) && mask & TileFlag.Sides) return BEYOND;
    if ((bottom < 0 || top >= rows) && mask & TileFlag.Ends) return BEYOND;
    for (let row = Math.max(bottom, 0); row <= Math.min(top, rows - 1); row++) {
      const last = row * columns + Math.min(right, columns - 1);
      for (let cell = row * columns + Math.max(left, 0); cell <= last; cell++) {
        if (this.flagsOf(cell) & mask) return cell;
      }
    }
    return NO_CELL;
  }
}
