import { Path, Sleeper } from "../components/placed.ts";
import { isPlayer } from "../components/player.ts";
import type { Blueprint, Measure } from "../engine/blueprint.ts";
import type { LevelPlan } from "../engine/level-plan.ts";
import { type Prefab, partOf } from "../engine/prefab.ts";
import { quote } from "../engine/quote.ts";
import type { TileSet } from "../engine/tile-set.ts";
import { refuseUnknown } from "../engine/unknown-names.ts";
import { floorPlanner } from "../levels/floor-plan.ts";
import { type GridLevel, type GridReader, type LegendEntry, parseGrid } from "../levels/grid.ts";
import { legendWith } from "../levels/legend.ts";
import { type FormatOptions, plainFormat } from "../levels/plain-format.ts";
import { trackBeside } from "../levels/tracks.ts";
import { layOut } from "../systems/placements.ts";
import type { GameDefinition } from "./definition.ts";
import { type GridParts, kindsByName, roomFor, roomForTiles } from "./grid-parts.ts";
import { numberedFilesInOrder } from "./level-files.ts";
import { planLevel } from "./plan-level.ts";

/** The parts of a game's definition that follow from its legend. */
export interface GridLevels
  extends GridParts<GridLevel>,
    Pick<Blueprint<GridLevel>, "tiles">,
    Partial<Pick<GameDefinition, "listCampaign">> {
  gridFor(prefabs: readonly Prefab[], tiles?: TileSet): GridParts<GridLevel>;
}

/** What `gridLevels` takes besides its legend. */
export interface GridOptions extends FormatOptions {
  /** Room for the entities that are spawned in play. */
  readonly spare?: number;
  /** Makes a campaign `level01.txt` and on, with no gap, and not every `.txt` file of its folder. */
  readonly numbered?: boolean;
}

const OPTIONS = ["spare", "numbered", "empty", "least", "shortRows", "title", "check"];

/**
 * Levels drawn as text, to spread into `defineGame`. `key` says what each character stands for: a tile's name, or a
 * prefab that starts there. A space is the empty tile, and a kind or a tile with a `char` needs no entry.
 */
export function gridLevels<Name extends string>(
  ownTiles: TileSet<Name>,
  key: Readonly<Record<string, NoInfer<Name> | Prefab>> = {},
  options: GridOptions = {},
): GridLevels {
  refuseUnknown("gridLevels has no option", options, OPTIONS);
  const { spare = 0, empty = " ", numbered } = options;
  const keyed = Object.values<string | Prefab>(key).filter((thing) => typeof thing !== "string");
  const entryOf = ([char, thing]: [string, string | Prefab]): LegendEntry =>
    typeof thing === "string"
      ? { char, label: thing, tile: thing }
      : { char, label: thing.label, kind: thing.name, unique: isPlayer(thing) };
  const { [empty]: blank = ownTiles.names[0], ...others } = key;
  const keyLegend = [entryOf([empty, blank]), ...Object.entries<string | Prefab>(others).map(entryOf)];

  const gridFor = (prefabs: readonly Prefab[], tiles: TileSet = ownTiles): GridParts<GridLevel> => {
    const kinds = kindsByName([...keyed, ...prefabs]);
    const legend = legendWith(keyLegend, prefabs, tiles).map((entry) => withTrack(entry, kinds, tiles));
    const check = (reader: GridReader) => {
      reportForks(reader, legend);
      options.check?.(reader, legend);
    };
    const format = plainFormat(legend, { ...options, check });
    const floorPlanOf = floorPlanner(format, tiles);
    const plans = new WeakMap<GridLevel, LevelPlan>();
    const planOf = (level: GridLevel) => {
      const plan = plans.get(level) ?? planLevel(level, floorPlanOf(level), tiles, Object.values(kinds));
      plans.set(level, plan);
      return plan;
    };
    return {
      format,
      planOf,
      parseLevel: (data) => parseGrid(format, data),
      measure: (level, _rule, players = 1) =>
        measureOf(planOf(level), players, spare + roomForTiles(floorPlanOf(level), tiles)),
      buildLevel: (world, level) => layOut(world, planOf(level)),
    };
  };
  return {
    tiles: ownTiles,
    gridFor,
    ...gridFor([]),
    ...(numbered && { listCampaign: numberedFilesInOrder }),
  };
}

function measureOf({ columns, rows, placements }: LevelPlan, players: number, spare: number): Measure {
  const entities = placements.reduce((sum, { prefab }) => sum + roomFor(prefab, players), spare);
  const marks = placements.some(({ prefab }) => partOf(prefab, Sleeper)) ? placements.length : 0;
  return { entities, columns, rows, ...(marks > 0 && { marks }) };
}

/** The cell of a kind that follows a track is a part of that track. */
function withTrack(entry: LegendEntry, kinds: Readonly<Record<string, Prefab>>, tiles: TileSet): LegendEntry {
  const path = entry.kind && partOf(kinds[entry.kind], Path);
  if (!path) return entry;
  const { track } = path.spec as { track: string };
  if (tiles.code[track] > 0) return { ...entry, tile: track };
  throw new RangeError(`the track of ${quote(entry.label)} must name a tile, not ${quote(`${track}`)}`);
}

function reportForks(reader: GridReader, legend: readonly LegendEntry[]): void {
  const columns = reader.grid[0].length;
  for (const track of new Set(legend.flatMap(({ kind, tile }) => (kind && tile) || []))) {
    const chars = legend.flatMap(({ char, tile }) => (tile === track ? char : []));
    const drawn = reader.grid.join("");
    for (const cell of reader.find(chars.join(""))) {
      const beside = trackBeside(cell.row * columns + cell.column, columns, (at) =>
        chars.includes(drawn[at]),
      );
      if (beside.length > 2)
        reader.reportCell(cell, `the ${track} forks here; expected one line or one loop`);
    }
  }
}
