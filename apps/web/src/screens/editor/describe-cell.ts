import type { Cell } from "@tick-arcade/core";
import { cellsOf, entryOf } from "../drafts/drawing.ts";
import { isOrdered } from "../drafts/rules.ts";
import type { Editor } from "./editor.ts";

/** A cell's place, counted from 1. */
export function placeOf({ row, column }: Cell): string {
  return `Row ${row + 1}, column ${column + 1}`;
}

function contentOf({ session, pen: { drawing, cell } }: Editor): string {
  const { format } = session.game;
  const entry = entryOf(format, drawing.grid[cell.row][cell.column]);
  if (!entry) return "unknown character";
  if (isOrdered(entry, session.draft.rules)) {
    const isHere = ({ row, column }: Cell) => row === cell.row && column === cell.column;
    return `${entry.label} ${cellsOf(drawing, entry.char).findIndex(isHere) + 1}`;
  }
  // A tile that is not named as its entry is takes its kind from its place in the level, as a gift does.
  const { tiles } = session.game;
  const { tile, kind, label } = entry;
  const varies =
    tile !== undefined && !kind && !tiles.rows[tiles.code[tile]].label && tile !== label.replaceAll(" ", "-");
  return varies ? format.tilesOf(drawing)[cell.row][cell.column].replaceAll("-", " ") : entry.label;
}

/** Where the pen is, and what is there. */
export function describeCell(editor: Editor): string {
  return `${placeOf(editor.pen.cell)}: ${contentOf(editor)}`;
}
