import type { Cell, GameDefinition, Problem } from "@tick-arcade/core";
import { type Prefab, TileFlag } from "@tick-arcade/core/engine";
import type { Impossible } from "../proof.ts";
import type { LevelMap } from "./level-map.ts";
import { type Box, boxOf, cellsUnder } from "./terrain.ts";

/**
 * The proof that walls cut the player off from every goal, or from one of the cells `via` which she must go. It grants
 * her flight, and every way round the outside of the level: see docs/architecture.md.
 */
export function proveWalledOff(
  definition: GameDefinition,
  map: LevelMap,
  via: readonly Cell[],
): Impossible | undefined {
  const { survey, goals } = map;
  if (!survey.fixedWalls) return undefined;
  const { columns, rows } = survey;
  const reached = flood(map);
  const isTouched = (box: Box) => cellsUnder(reached, padded(box)).some((cell) => reached.cells[cell]);
  const problemAt = (cell: Cell, what: string): Problem => ({
    line: cell.row + 1 + (definition.format?.headerLines ?? 0),
    column: cell.column + 1,
    message: `${what} is walled off`,
    cell,
  });

  const cutOff = via.filter(
    ({ row, column }) => !isTouched({ x: column, y: rows - 1 - row, width: 1, height: 1 }),
  );
  const problems = cutOff.map((cell) => problemAt(cell, "this place"));
  const areGoalsCutOff = goals.length > 0 && goalsStayPut(definition, map) && !goals.some(isTouched);
  if (problems.length === 0 && areGoalsCutOff) {
    for (const { x, y, width } of goals)
      problems.push(
        problemAt({ row: rows - 1 - Math.floor(y), column: Math.floor(x + width / 2) }, "the goal"),
      );
  }
  if (problems.length === 0) return undefined;

  problems.sort((a, b) => a.line - b.line || a.column - b.column);
  const noun = cutOff.length > 0 ? "place" : "goal";
  const first = `line ${problems[0].line}, column ${problems[0].column}`;
  const subject =
    problems.length === 1
      ? `the ${noun} at ${first} is`
      : `${problems.length} ${noun}s, the first at ${first}, are`;
  const reachable: Cell[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++)
      if (reached.cells[(rows - row) * reached.columns + column + 1]) reachable.push({ row, column });
  }
  return { verdict: "impossible", reason: `${subject} walled off`, problems, reachable };
}

/** A goal that moves may come to her, one with hit points may be hit from afar, and one with no character is spawned. */
function goalsStayPut({ prefabs, format }: GameDefinition, { hasLivelyGoal }: LevelMap): boolean {
  const isSpawned = ({ tags, char }: Prefab) => tags.includes("goal") && char === undefined;
  return format !== undefined && !hasLivelyGoal && !prefabs.some(isSpawned);
}

/** A box in the grid that has a ring of open cells round the level. */
function padded(box: Box): Box {
  return { ...box, x: box.x + 1, y: box.y + 1 };
}

/** Marks every cell of that grid that no lasting wall keeps her from. A checkpoint can be touched through a wall. */
function flood({ survey }: LevelMap): { columns: number; rows: number; cells: Uint8Array } {
  const [columns, rows] = [survey.columns + 2, survey.rows + 2];
  const grid = { columns, rows, cells: new Uint8Array(columns * rows) };
  const under = (box: Box) => cellsUnder(grid, padded(box));
  const pending: number[] = [];

  function enter(column: number, row: number): void {
    if (column < 0 || column >= columns || row < 0 || row >= rows || grid.cells[row * columns + column])
      return;
    const isInside = column > 0 && column < columns - 1 && row > 0 && row < rows - 1;
    const flags = isInside ? survey.flags[(row - 1) * survey.columns + column - 1] : 0;
    if (flags & TileFlag.Solid && !(flags & TileFlag.Changes)) return;
    grid.cells[row * columns + column] = 1;
    pending.push(row * columns + column);
  }

  const [start, ...others] = survey.things;
  let untouched = others
    .filter(({ tags }) => tags.includes("checkpoint"))
    .map((thing) => boxOf(thing, survey.size));
  const body = boxOf(start, survey.size);
  for (let starts = [body]; starts.length > 0; ) {
    // A body that starts inside a wall may come out on either side of it.
    for (const cell of starts.flatMap(under)) {
      grid.cells[cell] = 1;
      pending.push(cell);
    }
    for (let cell = pending.pop(); cell !== undefined; cell = pending.pop()) {
      const [column, row] = [cell % columns, Math.floor(cell / columns)];
      enter(column - 1, row);
      enter(column + 1, row);
      enter(column, row - 1);
      enter(column, row + 1);
    }
    const touched = untouched.filter((box) => under(box).some((cell) => grid.cells[cell]));
    untouched = untouched.filter((box) => !touched.includes(box));
    starts = touched.map(({ x, y, width }) => ({ ...body, x: Math.floor(x + width / 2), y: Math.floor(y) }));
  }
  return grid;
}
