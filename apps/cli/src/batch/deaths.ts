import type { Game, GameEvent } from "@tick-arcade/core";

/** A cell of a level. Rows count from the top; rows and columns count from 1. */
export interface Place {
  readonly row: number;
  readonly column: number;
}

/** Deaths of one cause in one cell. */
export interface Deaths extends Place {
  readonly level: number;
  /** The kind of entity, or the tile, that did it. */
  readonly cause: string;
  count: number;
}

/** The cell that holds the middle of an event's or an entity's box. */
export function placeOf({ tiles }: Game, box: Pick<GameEvent, "x" | "y" | "width" | "height">): Place {
  const cell = (pixel: number, cells: number) =>
    Math.max(0, Math.min(Math.floor(pixel / tiles.size), cells - 1));
  return {
    row: tiles.rows - cell(box.y + box.height / 2, tiles.rows),
    column: cell(box.x + box.width / 2, tiles.columns) + 1,
  };
}

/** The death that a "die" event tells of. */
export function deathOf(game: Game, event: GameEvent): Deaths {
  // A spread here leaves V8 long-lived garbage at each call, which swells a long batch.
  const { row, column } = placeOf(game, event);
  return { level: game.level, row, column, cause: event.cause || tileAt(game, event), count: 1 };
}

/** A system that reads tiles itself may name no cause. The tile that the player was in, or on, is all that is known. */
function tileAt({ tiles }: Game, { x, y, width, height }: GameEvent): string {
  const cell = (pixel: number) => Math.floor(pixel / tiles.size);
  for (let row = cell(y + height - 1); row >= cell(y - 1); row--) {
    for (let column = cell(x); column <= cell(x + width - 1); column++) {
      if (tiles.codeAt(column, row) > 0)
        return `something ${row < cell(y) ? "on" : "in"} ${tiles.nameAt(column, row)}`;
    }
  }
  return "unknown";
}

/** Adds deaths to those of the same place and cause. */
export function addDeaths(tally: Map<string, Deaths>, deaths: Deaths): void {
  const key = `${deaths.level} ${deaths.row} ${deaths.column} ${deaths.cause}`;
  const known = tally.get(key);
  if (known) known.count += deaths.count;
  else tally.set(key, deaths);
}

/** A tally in an order that does not depend on the order of its deaths. */
export function deadliestFirst(tally: ReadonlyMap<string, Deaths>): Deaths[] {
  return [...tally.values()].sort(
    (a, b) => b.count - a.count || a.level - b.level || a.row - b.row || a.column - b.column || byCause(a, b),
  );
}

/** Orders by cause, the same in every locale. */
export function byCause(a: { cause: string }, b: { cause: string }): number {
  return Number(a.cause > b.cause) - Number(a.cause < b.cause);
}
