import { Path, Sleeper } from "../components/placed.ts";
import { isPlayer } from "../components/player.ts";
import { type LevelPlan, type Placement, STRIP_COLUMNS } from "../engine/level-plan.ts";
import { type Prefab, partOf } from "../engine/prefab.ts";
import { TileFlag, type TileSet } from "../engine/tile-set.ts";
import type { FloorPlan } from "../levels/floor-plan.ts";
import type { GridLevel } from "../levels/grid.ts";
import { boundsOf, trackFinder } from "../levels/tracks.ts";

/** Works out all that play will ask of a level, in time that grows no faster than the level does. */
export function planLevel(
  { columns, rows }: GridLevel,
  { codes, starts }: FloorPlan,
  { cellSize, flags }: TileSet,
  kinds: readonly Prefab[],
): LevelPlan {
  const trackAt = trackFinder(codes, columns);
  const placements: Placement[] = [];
  const wakeful: number[] = [];
  const strips = Array.from({ length: Math.ceil(columns / STRIP_COLUMNS) }, (): number[] => []);
  const stripOf = (column: number) => Math.floor(column / STRIP_COLUMNS);

  for (const prefab of kinds.toSorted((a, b) => Number(isPlayer(b)) - Number(isPlayer(a)))) {
    const [sleeps, followsTrack] = [partOf(prefab, Sleeper), partOf(prefab, Path)];
    for (const { kind, x, y } of starts) {
      if (kind !== prefab.name) continue;
      const [column, row] = [(x / cellSize) | 0, (y / cellSize) | 0];
      const cell = row * columns + column;
      const { track, place: trackPlace = 0 } = followsTrack ? trackAt(cell) : {};
      const range = track?.bounds ?? boundsOf([cell], columns);
      const number = placements.push({ prefab, column, row, range, track, trackPlace }) - 1;
      if (!sleeps) wakeful.push(number);
      else
        for (let strip = stripOf(range.left); strip <= stripOf(range.right); strip++)
          strips[strip].push(number);
    }
  }

  const changing: number[] = [];
  for (let cell = 0; cell < codes.length; cell++)
    if (flags[codes[cell]] & TileFlag.Changes) changing.push(cell);
  const goals = placements.filter(({ prefab }) => prefab.tags.includes("goal"));
  return { columns, rows, codes, changing, placements, wakeful, strips, goals };
}
