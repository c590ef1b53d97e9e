/** A size in cells. */
export interface Extent {
  readonly rows: number;
  readonly columns: number;
}

/** A rectangle of a level's cells. `row` and `column` are how many lie above it and to its left. */
export interface Area extends Extent {
  readonly row: number;
  readonly column: number;
}

/** A level with a side of more cells than this is too long for one picture. */
export const LONGEST_WHOLE = 64;

/** A level cut into as few parts of at most a size as can be, and as nearly alike: from the left, and then from the top. */
export function areasOf(level: Extent, most: Extent): Area[] {
  const cut = (side: keyof Extent) => {
    const step = Math.ceil(level[side] / Math.ceil(level[side] / most[side]));
    return Array.from({ length: Math.ceil(level[side] / step) }, (_, at) => [
      at * step,
      Math.min(step, level[side] - at * step),
    ]);
  };
  return cut("columns").flatMap(([column, columns]) =>
    cut("rows").map(([row, rows]) => ({ row, column, rows, columns })),
  );
}

/** Whether an area holds a cell, which is counted from 1, as reports do. */
export function holds(
  area: Area,
  { row, column }: { readonly row: number; readonly column: number },
): boolean {
  return (
    row > area.row &&
    row <= area.row + area.rows &&
    column > area.column &&
    column <= area.column + area.columns
  );
}

/** As "Columns 41 to 80", with its rows if it has not all of the level's. */
export function describeArea({ row, column, rows, columns }: Area, level: Extent): string {
  const across = `Columns ${column + 1} to ${column + columns}`;
  return rows < level.rows ? `${across}, rows ${row + 1} to ${row + rows}` : across;
}
