import type { LevelFolder } from "../../levels/folder.ts";
import type { GridLevel } from "../../levels/grid.ts";
import type { Problem } from "../../levels/problems.ts";
import { formatFor } from "./format.ts";
import { prefabs } from "./kinds.ts";
import { tiles } from "./tiles.ts";

/** Every level but the last has a flag, and the last has Mario. */
export function checkCampaign(
  levels: readonly GridLevel[],
  names: readonly string[],
  folder: LevelFolder,
): Problem[] {
  return levels.flatMap(({ grid }, index) => {
    const last = index === levels.length - 1;
    const wrong = last ? "F" : "M";
    const row = grid.findIndex((text) => text.includes(wrong));
    if (row < 0) return [];
    const column = grid[row].indexOf(wrong);
    const file = names[index];
    const { firstLine } = formatFor(prefabs, tiles).read(folder.read(file));
    const message = last
      ? 'the last level has a flag; expected Mario "M"'
      : 'Mario is in a level before the last; expected a flag "F"';
    return [{ file, line: firstLine + row, column: column + 1, message, cell: { row, column } }];
  });
}
