import type { TileView } from "@tick-arcade/core";
import type { Bitmap } from "../art/bitmap.ts";
import type { TilePicker } from "../art/terrain/tile-picker.ts";

/** The picture of each cell of one game's map. It is picked when first asked for, and again once a neighbour changes. */
export class TilePictures {
  private readonly tiles: TileView;
  private readonly pick: TilePicker;
  private readonly columns: number;
  private codes: Uint8Array;
  private spare: Uint8Array;
  /** Null for a cell that has none. */
  private readonly pictures: (Bitmap | null | undefined)[];

  constructor(tiles: TileView, pick: TilePicker) {
    const cells = tiles.columns * tiles.rows;
    this.tiles = tiles;
    this.pick = pick;
    this.columns = tiles.columns;
    this.codes = new Uint8Array(cells);
    this.spare = new Uint8Array(cells);
    this.pictures = new Array(cells).fill(undefined);
    tiles.copyTo(this.codes);
  }

  /** Catches up with the map. Gives false if that has another shape or theme now, and needs new pictures. */
  update(pick: TilePicker): boolean {
    const { tiles, columns, pictures, codes: before, spare: now } = this;
    if (pick !== this.pick || tiles.columns !== columns || columns * tiles.rows !== now.length) return false;
    tiles.copyTo(now);
    for (let cell = 0; cell < now.length; cell++) {
      if (now[cell] === before[cell]) continue;
      for (const middle of [cell - columns, cell, cell + columns])
        pictures.fill(undefined, Math.max(0, middle - 1), Math.max(0, middle + 2));
    }
    [this.codes, this.spare] = [now, before];
    return true;
  }

  /** The cell must be on the map. Row 0 is at the bottom. */
  at(column: number, row: number): Bitmap | null {
    const { tiles } = this;
    const cell = row * this.columns + column;
    let picture = this.pictures[cell];
    if (picture === undefined) {
      picture = this.pick(tiles, tiles.names[this.codes[cell]], column, row) ?? null;
      this.pictures[cell] = picture;
    }
    return picture;
  }
}
