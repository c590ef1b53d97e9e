import stringWidth from "fast-string-width";
import { printable } from "./text.ts";

/** Rows of users' text as lines of a terminal, in columns. `isNumber` tells those that are set to the right. */
export function alignColumns(
  rows: readonly (readonly string[])[],
  isNumber: (column: number) => boolean,
): string[] {
  const cells = rows.map((row) => row.map(printable));
  const widths = cells[0].map((_, column) =>
    cells.reduce((widest, row) => Math.max(widest, stringWidth(row[column])), 0),
  );
  const pad = (cell: string, column: number) => {
    const gap = " ".repeat(widths[column] - stringWidth(cell));
    return isNumber(column) ? gap + cell : cell + gap;
  };
  return cells.map((row) => row.map(pad).join("  ").trimEnd());
}
