import { createRandom, pacmen } from "@tick-arcade/core";

/** A maze from its rows, with a time limit or 0. */
export const drawMaze = (seconds, ...rows) => pacmen.parseLevel(pacmen.format.write({ grid: rows, seconds }));

/** A maze of things scattered at random. `bag` holds each character as often as it should come. */
export function scatterMaze(seed, { rows, columns, bag, seconds = 0 }) {
  const draw = createRandom(seed);
  const cells = Array.from({ length: rows * columns }, () => bag[draw(bag.length)]);
  const start = draw(cells.length);
  cells[start] = "a";
  cells[(start + 1 + draw(cells.length - 1)) % cells.length] = "*";
  const rowAt = (_, row) => cells.slice(row * columns, (row + 1) * columns).join("");
  return drawMaze(seconds, ...Array.from({ length: rows }, rowAt));
}
