import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createRandom } from "@tick-arcade/core";

const folder = join(import.meta.dirname, "../../../../../shared/public-levels/side-scrollers");
const ROWS = 16;

/** The texts of the reference levels that may lie beside the checkout; none without them. */
export function publicSideScrollers(from = folder) {
  if (!existsSync(from)) return [];
  return readdirSync(from)
    .filter((name) => name.endsWith(".txt"))
    .map((name) => readFileSync(join(from, name), "utf8"));
}

/** Rows padded with air to the least size of a level of Orchard Run. */
export function drawn(...rows) {
  const columns = Math.max(16, ...rows.map((row) => row.length));
  const sky = Array(Math.max(8 - rows.length, 0)).fill("");
  return [...sky, ...rows].map((row) => row.padEnd(columns, ".")).join("\n");
}

/** A seeded level of steps, pits, ledges, spikes and walkers, with no jump of more than 3 cells up or 4 along. */
export function rollingLevel(seed, columns) {
  const draw = createRandom(seed);
  const grid = Array.from({ length: ROWS }, () => Array(columns).fill("."));
  const put = (column, height, char) => {
    if (column < columns) grid[ROWS - 1 - height][column] = char;
  };
  let height = 2;
  for (let left = 0; left < columns; ) {
    const isLast = left + 24 > columns;
    const width = isLast ? columns - left : 5 + draw(8);
    for (let column = left; column < left + width; column++)
      for (let below = 0; below < height; below++) put(column, below, "#");
    if (left === 0) put(1, height, "@");
    else if (isLast) put(columns - 2, height, "F");
    else put(left + 2 + draw(width - 4), height, "GG^o"[draw(4)]);
    if (draw(3) === 0) for (let along = 1; along < 4; along++) put(left + along, height + 3, "=");
    left += width + draw(2) * (2 + draw(3));
    height = Math.min(Math.max(height + draw(7) - 3, 1), 8);
  }
  return grid.map((row) => row.join("")).join("\n");
}

/** A level with a block put on a win's route, a share of the way along. */
export function withBlockOnRoute(text, { route }, share) {
  const grid = text
    .trim()
    .split(/\r?\n/)
    .map((row) => [...row]);
  for (const { x, y } of route.slice(Math.floor(share * route.length))) {
    const [row, column] = [grid.length - 1 - Math.floor(y / 16), Math.floor(x / 16)];
    if (grid[row]?.[column] !== ".") continue;
    grid[row][column] = "#";
    break;
  }
  return grid.map((row) => row.join("")).join("\n");
}
