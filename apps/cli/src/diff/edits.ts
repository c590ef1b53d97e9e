import type { GameDefinition } from "@tick-arcade/core";

/** A cell that two texts of a level disagree on. Rows count from the top; rows and columns count from 1. */
export interface Edit {
  readonly row: number;
  readonly column: number;
  /** The cell's character; null where that side's grid does not reach. */
  readonly before: string | null;
  readonly after: string | null;
}

/** The cells that differ between two clean texts. A game whose levels are not grids has none. */
export function editsOf({ format }: GameDefinition, before: string, after: string): Edit[] {
  if (!format || before === after) return [];
  const [was, is] = [before, after].map((text) => text.split("\n").slice(format.headerLines));
  const edits: Edit[] = [];
  for (let row = 0; row < Math.max(was.length, is.length); row++) {
    const [olds, news] = [[...(was[row] ?? "")], [...(is[row] ?? "")]];
    for (let column = 0; column < Math.max(olds.length, news.length); column++) {
      const [old = null, now = null] = [olds.at(column), news.at(column)];
      if (old !== now) edits.push({ row: row + 1, column: column + 1, before: old, after: now });
    }
  }
  return edits;
}

/** As `row 31, column 4, " " became "#"`. */
export function describeEdit({ row, column, before, after }: Edit): string {
  const [was, is] = [before, after].map((cell) => (cell === null ? "nothing" : `"${cell}"`));
  return `row ${row}, column ${column}, ${was} became ${is}`;
}
