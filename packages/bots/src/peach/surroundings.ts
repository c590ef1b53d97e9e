import { type Game, peachReach } from "@tick-arcade/core";
import type { Pose } from "./probe.ts";

/**
 * Gives a number that two poses share only if the same solids lie round them, as far as one tick can take
 * Peach; or undefined near a goal or a goodie block. In the shipped game such poses have the same moves.
 */
export type Surroundings = (pose: Pose) => number | undefined;

const [OPEN, SOLID, SPECIAL] = [0, 1, 2];

/** Reads the surroundings of a probe's game, which holds only Peach and the goals. */
export function surroundingsOf(game: Game): Surroundings {
  const { columns, rows, size, names } = game.tiles;
  const { sideways, up, down } = peachReach(game.options.rules);
  const sorts = names.map((name, code) => (code === 0 ? OPEN : name.endsWith("-block") ? SPECIAL : SOLID));
  const codes = new Uint8Array(columns * rows);
  game.tiles.copyTo(codes);
  const cells = codes.map((code) => sorts[code]);
  for (const { x, y } of game.entities().slice(1)) cells[(y / size) * columns + x / size] = SPECIAL;

  // No speed is over a cell a tick, so the window is at most four cells a side, and the key fits in 30 bits.
  return ({ x, y, rise }) => {
    const left = ((x - sideways) / size) | 0;
    const right = ((x + size - 1 + sideways) / size) | 0;
    const bottom = Math.floor((y - down) / size);
    const top = ((y + size - 1 + up) / size) | 0;
    let solids = 0;
    for (let row = bottom; row <= top; row++) {
      for (let column = left; column <= right; column++) {
        const sort = row < 0 ? SOLID : cells[row * columns + column];
        if (sort === SPECIAL) return undefined;
        solids = 2 * solids + sort;
      }
    }
    return (rise << 22) | (solids << 6) | ((x % size) << 3) | (y % size);
  };
}
