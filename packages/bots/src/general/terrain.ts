import type { Survey, SurveyedThing } from "@tick-arcade/core";
import { TileFlag } from "@tick-arcade/core/engine";

/** What a cell is to a player whose feet are in it, as bits. */
export const Place = {
  Open: 1,
  /** It hurts, or is walled up for now. */
  Costly: 2,
  /** There is a tile to stand on. */
  Floor: 4,
  /** That tile is a ledge. */
  Ledge: 8,
  /** A platform passes underneath. */
  Ride: 16,
} as const;

/** A box, in cells, with y up. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A level's cells as it starts, bottom row first, with some rows of sky on top. */
export interface Terrain {
  readonly columns: number;
  readonly rows: number;
  readonly places: Uint8Array;
  /** The rows by which the spring in a cell throws her up. */
  readonly springs: ReadonlyMap<number, number>;
}

/** Enough to get over a wall that reaches the top. */
const SKY_ROWS = 2;

/** `throws` is how high each kind of spring throws. A player who does not fall has none, and no sky. */
export function terrainOf(survey: Survey, throws: ReadonlyMap<string, number> | undefined): Terrain {
  const { columns, flags, things, size } = survey;
  const rows = survey.rows + (throws ? SKY_ROWS : 0);
  const tall = Math.ceil(things[0].height / size);
  const places = new Uint8Array(columns * rows);
  const flagsAt = (cell: number) => (cell >= 0 && cell < flags.length ? flags[cell] : 0);
  for (let cell = 0; cell < places.length; cell++) {
    let place: number = Place.Open;
    for (let up = 0; up < tall && place; up++) {
      const tile = flagsAt(cell + up * columns);
      if (tile & TileFlag.Solid && !(tile & TileFlag.Changes)) place = 0;
      else if (tile & (TileFlag.Solid | TileFlag.Hurts)) place |= Place.Costly;
    }
    const below = flagsAt(cell - columns);
    if (place && below & TileFlag.Floor) place |= Place.Floor;
    if (place && below & (TileFlag.OneWay | TileFlag.Changes)) place |= Place.Ledge;
    if (place && below & TileFlag.Solid && below & TileFlag.Hurts) place |= Place.Costly;
    places[cell] = place;
  }

  const springs = new Map<number, number>();
  const terrain = { columns, rows, places, springs };
  for (const thing of things) {
    const box = boxOf(thing, size);
    const height = throws?.get(thing.kind);
    if (!height && !thing.tags.includes("platform")) continue;
    for (const stop of stopsOf(box, thing.track, columns)) {
      if (height) for (const cell of cellsUnder(terrain, stop)) springs.set(cell, Math.floor(height));
      else {
        const deck = { ...stop, y: Math.floor(stop.y + stop.height), height: 1 };
        for (const cell of cellsUnder(terrain, deck)) if (places[cell]) places[cell] |= Place.Ride;
      }
    }
  }
  return terrain;
}

/** A thing's box at each cell of its track, or else where it starts. */
function stopsOf(box: Box, track: readonly number[], columns: number): Box[] {
  if (track.length === 0) return [box];
  const x = box.x - Math.floor(box.x + box.width / 2);
  const y = box.y - Math.floor(box.y + box.height / 2);
  return track.map((cell) => ({ ...box, x: x + (cell % columns), y: y + Math.floor(cell / columns) }));
}

export function boxOf({ x, y, width, height }: SurveyedThing, size: number): Box {
  return { x: x / size, y: y / size, width: width / size, height: height / size };
}

/** The cells of a grid that a box overlaps. */
export function cellsUnder({ columns, rows }: Pick<Terrain, "columns" | "rows">, box: Box): number[] {
  const cells: number[] = [];
  for (let row = Math.max(Math.floor(box.y), 0); row < Math.min(box.y + box.height, rows); row++) {
    const end = Math.min(box.x + box.width, columns);
    for (let column = Math.max(Math.floor(box.x), 0); column < end; column++)
      cells.push(row * columns + column);
  }
  return cells;
}

/** So many columns of a terrain, from `left` on. */
export function crop({ columns, rows, places, springs }: Terrain, left: number, width: number): Terrain {
  const part = {
    columns: width,
    rows,
    places: new Uint8Array(width * rows),
    springs: new Map<number, number>(),
  };
  for (let row = 0; row < rows; row++)
    part.places.set(places.subarray(row * columns + left, row * columns + left + width), row * width);
  for (const [cell, height] of springs) {
    const column = (cell % columns) - left;
    if (column >= 0 && column < width) part.springs.set(Math.floor(cell / columns) * width + column, height);
  }
  return part;
}
