import { createGame, orchard } from "@tick-arcade/core";

/** A level with these rows at the bottom, and a goal out of the way at the top right. */
export function levelText(...rows) {
  const width = Math.max(16, ...rows.map(({ length }) => length));
  const sky = ["F".padStart(width, "."), ...Array(12).fill("")];
  return `${[...sky, ...rows].map((row) => row.padEnd(width, ".")).join("\n")}\n`;
}

export const play = (rows, options = {}, definition = orchard) =>
  createGame(definition, { levels: [definition.parseLevel(levelText(...rows))], ...options });

export const floor = (columns = 16) => "#".repeat(columns);
