import type { GameDefinition } from "@tick-arcade/core";

/** Whether a game is a shipped one with drawn levels, or a mod of one. Asking the generator would download it. */
export function hasGenerator({ name, format, stock }: GameDefinition): boolean {
  return format !== undefined && stock?.().name === name;
}

/** How hard a generated level can be. */
export const DIFFICULTIES = [1, 2, 3, 4, 5];
