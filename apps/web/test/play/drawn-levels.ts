import { pacmen, peach } from "@tick-arcade/core";

const SIDE = 32;

/** A Peach level whose lowest rows are the given ones, inside the outer ring. */
export function peachLevel(...lowestRows: string[]) {
  const inside = [...Array(SIDE - 2 - lowestRows.length).fill(""), ...lowestRows];
  const ring = "#".repeat(SIDE);
  return peach.parseLevel([ring, ...inside.map((row) => `#${row.padEnd(SIDE - 2)}#`), ring].join("\n"));
}

/** A maze as drawn, with a time limit if `seconds` is above 0. */
export function maze(rows: string[], seconds = 0) {
  return pacmen.parseLevel([`${rows.length} ${rows[0].length} ${seconds}`, ...rows].join("\n"));
}

/** Room to run and jump in, with the flag far off. */
export const openField = () => peachLevel("  @                          F");

/** One long corridor, with its cookie far off. */
export const corridor = () => maze(["#".repeat(24), `#   a${" ".repeat(17)}*#`, "#".repeat(24)]);
