import { isPlayer } from "../components/player.ts";
import type { Blueprint } from "../engine/blueprint.ts";
import type { Prefab } from "../engine/prefab.ts";
import type { TileSet } from "../engine/tile-set.ts";
import { refuseUnknown } from "../engine/unknown-names.ts";
import { floorPlanner } from "../levels/floor-plan.ts";
import {
  charsOf,
  type GridFormat,
  type GridLevel,
  GridReader,
  type LegendEntry,
  legendTiles,
  parseGrid,
  QUOTED_TITLE,
} from "../levels/grid.ts";
import { legendWith } from "../levels/legend.ts";
import { fileProblem, LevelError } from "../levels/problems.ts";
import { endOfFilled, firstFilled, readText } from "../levels/text.ts";
import { spawn, spawnPlayers } from "../systems/spawn.ts";
import { type GridParts, kindsByName, roomFor, roomForStarts } from "./grid-parts.ts";

const MAX_SIDE = 256;

/** The parts of a game's definition that follow from its legend. */
export interface GridLevels extends GridParts<GridLevel>, Pick<Blueprint<GridLevel>, "tiles"> {
  gridFor(prefabs: readonly Prefab[]): GridParts<GridLevel>;
}

/**
 * Levels drawn as text, to spread into `defineGame`. `key` says what each character stands for: a tile's
 * name, or a prefab that starts there. A space is the empty tile, and a kind with a `char` needs no entry.
 * `spare` is room for spawns in play.
 */
export function gridLevels<Name extends string>(
  tiles: TileSet<Name>,
  key: Readonly<Record<string, NoInfer<Name> | Prefab>>,
  options: { spare?: number } = {},
): GridLevels {
  refuseUnknown("gridLevels has no option", options, ["spare"]);
  const { spare = 0 } = options;
  const keyed = Object.values<string | Prefab>(key).filter((thing) => typeof thing !== "string");
  const legend = Object.entries<string | Prefab>({ " ": tiles.names[0], ...key }).map(
    ([char, thing]): LegendEntry =>
      typeof thing === "string"
        ? { char, label: thing, tile: thing }
        : { char, label: thing.label, kind: thing.name, unique: isPlayer(thing) },
  );
  const gridFor = (prefabs: readonly Prefab[]): GridParts<GridLevel> => {
    const format = plainFormat(legendWith(legend, prefabs), tiles.names[0]);
    const planOf = floorPlanner(format, tiles);
    const kinds = kindsByName([...keyed, ...prefabs]);
    const playerFirst = Object.values(kinds).sort((a, b) => Number(isPlayer(b)) - Number(isPlayer(a)));
    return {
      format,
      parseLevel: (data) => parseGrid(format, data),
      measure: (level, _rule, players = 1) => ({
        entities: roomForStarts(planOf(level), (kind) => roomFor(kinds[kind], players)) + spare,
        columns: level.columns,
        rows: level.rows,
      }),
      buildLevel(world, level) {
        const { codes, starts } = planOf(level);
        world.tiles.load(level.columns, level.rows, codes);
        for (const prefab of playerFirst) {
          const place = isPlayer(prefab) ? spawnPlayers : spawn;
          for (const { kind, x, y } of starts) if (kind === prefab.name) place(world, prefab, x, y);
        }
      },
    };
  };
  return { tiles, gridFor, ...gridFor([]) };
}

/** Rows, under a title in quotes if there is one. Short rows are filled with the empty tile. */
function plainFormat(legend: readonly LegendEntry[], empty: string): GridFormat {
  return {
    legend,
    sides: [1, MAX_SIDE],
    ring: undefined,
    timed: false,
    headerLines: 0,
    write: ({ grid }) => `${grid.join("\n")}\n`,
    tilesOf: (drawing) => legendTiles(legend, empty, drawing),
    read(data) {
      const lines = readText(data).split("\n");
      const first = firstFilled(lines);
      const isTitled = !charsOf(legend).has('"') && QUOTED_TITLE.test(lines[first]?.trim());
      const top = isTitled ? firstFilled(lines, first + 1) : first;
      const rows = lines.slice(top, endOfFilled(lines)).map((line) => line.trimEnd());
      const width = rows.reduce((widest, row) => Math.max(widest, [...row].length), 0);
      if (width === 0) throw new LevelError([fileProblem("the file is empty; expected the rows of a grid")]);
      if (Math.max(width, rows.length) > MAX_SIDE) {
        throw new LevelError([fileProblem(`the grid is over the limit of ${MAX_SIDE} x ${MAX_SIDE}`)]);
      }
      const reader = new GridReader(legend, rows, width, top + 1);
      for (const { char, label, unique } of legend) if (unique) reader.expectOne(char, label);
      return reader.sheet(isTitled ? lines[first].trim() : "", 0);
    },
  };
}
