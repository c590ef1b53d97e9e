import { isPlayer } from "../../components/player.ts";
import type { Entity } from "../../engine/component.ts";
import type { Prefab } from "../../engine/prefab.ts";
import type { TileSet } from "../../engine/tile-set.ts";
import type { World } from "../../engine/world.ts";
import { floorPlanner, type Start } from "../../levels/floor-plan.ts";
import { type GridLevel, parseGrid } from "../../levels/grid.ts";
import {
  type GridParts,
  kindsByName,
  roomFor,
  roomForStarts,
  roomForTiles,
} from "../../runtime/grid-parts.ts";
import { forEachPlayer } from "../../systems/players.ts";
import { spawn } from "../../systems/spawn.ts";
import { Cookies, Countdown, Course, DashSpent, demons, dwellers, Home } from "./components.ts";
import { formatFor } from "./format.ts";
import { TICKS_PER_SECOND } from "./units.ts";
import { head, WAYS } from "./ways.ts";

/** How mazes are read and laid out, with these kinds and tiles. */
export function gridFor(prefabs: readonly Prefab[], tiles: TileSet): GridParts<GridLevel> {
  const format = formatFor(prefabs, tiles);
  const planOf = floorPlanner(format, tiles);
  const kinds = kindsByName(prefabs);
  return {
    format,
    parseLevel: (data) => parseGrid(format, data),
    measure: (level, _rule, players = 1) => ({
      entities:
        roomForStarts(planOf(level), (kind) => roomFor(kinds[kind], players)) +
        roomForTiles(planOf(level), tiles),
      columns: level.columns,
      rows: level.rows,
    }),
    buildLevel(world, level) {
      const { codes, starts, count } = planOf(level);
      world.tiles.load(level.columns, level.rows, codes);
      world.write(Cookies, count("*"));
      world.write(
        Countdown,
        level.seconds > 0 ? Math.max(Math.round(level.seconds * TICKS_PER_SECOND), 1) : 0,
      );
      for (const prefab of prefabs) {
        for (let left = isPlayer(prefab) ? world.playerCount : 1; left > 0; left--)
          settle(world, prefab, starts);
      }
      takePlaces(world);
    },
  };
}

/** Everyone goes to their start, and the dash gauges fill. The rest stays as it is. */
export function takePlaces(world: World): void {
  forEachPlayer(world, fillGauge);
  for (const entity of world.query(dwellers)) sendHome(world, entity);
  for (const entity of world.query(demons)) head(world, entity, world.random(WAYS.length), 0);
}

function fillGauge(world: World): void {
  world.write(DashSpent, 0);
}

function settle(world: World, prefab: Prefab, starts: readonly Start[]): void {
  const home = world.get(Home);
  for (const { kind, x, y } of starts) {
    if (kind !== prefab.name) continue;
    const entity = spawn(world, prefab, x, y);
    home.x[entity] = x;
    home.y[entity] = y;
  }
}

function sendHome(world: World, entity: Entity): void {
  const home = world.get(Home);
  const position = world.position;
  position.x[entity] = home.x[entity];
  position.y[entity] = home.y[entity];
  world.get(Course).wish[entity] = 0;
  head(world, entity, 0, 0);
}
