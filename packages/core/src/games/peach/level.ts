import { isPlayer } from "../../components/player.ts";
import { type Prefab, partOf } from "../../engine/prefab.ts";
import { type ReadRule, readDefault } from "../../engine/rule.ts";
import type { TileSet } from "../../engine/tile-set.ts";
import type { World } from "../../engine/world.ts";
import { floorPlanner } from "../../levels/floor-plan.ts";
import { type GridLevel, parseGrid } from "../../levels/grid.ts";
import {
  type GridParts,
  kindsByName,
  roomFor,
  roomForStarts,
  roomForTiles,
} from "../../runtime/grid-parts.ts";
import { spawn, spawnPlayers } from "../../systems/spawn.ts";
import { Enemy, Thrower, Turret } from "./components.ts";
import { formatFor, GOODIE_BLOCKS } from "./format.ts";
import { rules } from "./rules.ts";
import { CELL, GRID_SIDE } from "./units.ts";

/** How levels are read and laid out, with these kinds and tiles. */
export function gridFor(prefabs: readonly Prefab[], tiles: TileSet): GridParts<GridLevel> {
  const format = formatFor(prefabs, tiles);
  const planOf = floorPlanner(format, tiles);
  const kinds = kindsByName(prefabs);
  const players = new Set(prefabs.filter(isPlayer));
  const enemies = new Set(prefabs.filter((prefab) => partOf(prefab, Enemy)));
  return {
    format,
    parseLevel: (data) => parseGrid(format, data),
    measure(level, rule = readDefault, playerCount = 1) {
      const plan = planOf(level);
      const placed = roomForStarts(plan, (kind) =>
        roomFor(kinds[kind], playerCount, spawns(kinds[kind], rule)),
      );
      return {
        entities: placed + plan.count(GOODIE_BLOCKS) + roomForTiles(plan, tiles),
        columns: level.columns,
        rows: level.rows,
      };
    },
    buildLevel(world, level) {
      const { codes, starts } = planOf(level);
      world.tiles.load(level.columns, level.rows, codes);
      for (const { kind, x, y } of starts)
        if (players.has(kinds[kind])) spawnPlayers(world, kinds[kind], x, y);
      for (const { kind, x, y } of starts) {
        const prefab = kinds[kind];
        if (!players.has(prefab)) spawn(world, prefab, x, y, enemies.has(prefab) ? enemyFacing(world) : 1);
      }
    },
  };
}

/** The most shots and drops that one of a kind can have in play. */
function spawns(prefab: Prefab, rule: ReadRule): number {
  // A shot never turns, so it meets a wall within this many ticks.
  const shotTicks = (GRID_SIDE * CELL) / rule(rules.driftSpeed);
  const shots = (gap: number) => Math.ceil(shotTicks / gap) + 1;
  const enemy = partOf(prefab, Enemy)?.spec as { drops?: Prefab } | undefined;
  return (
    (partOf(prefab, Thrower) ? shots(rule(rules.rechargeTicks)) : 0) +
    (partOf(prefab, Turret) ? shots(rule(rules.piranhaDelayTicks)) : 0) +
    (enemy?.drops ? 1 : 0)
  );
}

function enemyFacing(world: World): number {
  const rule = world.rule(rules.enemyFacing);
  const left = rule === "random" ? world.random(2) === 0 : rule === "left";
  return left ? -1 : 1;
}
