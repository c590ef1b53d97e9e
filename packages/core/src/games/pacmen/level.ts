import type { Measure } from "../../engine/blueprint.ts";
import type { Entity } from "../../engine/component.ts";
import type { Prefab } from "../../engine/prefab.ts";
import type { World } from "../../engine/world.ts";
import { floorPlanner, type Start } from "../../levels/floor-plan.ts";
import type { GridLevel } from "../../levels/grid.ts";
import { spawn } from "../../systems/spawn.ts";
import { Cookies, Countdown, Course, DashSpent, demons, Home, movers } from "./components.ts";
import { format } from "./format.ts";
import { demon, pacman } from "./prefabs.ts";
import { tiles } from "./tiles.ts";
import { tuning } from "./tuning.ts";
import { head, WAYS } from "./ways.ts";

const planOf = floorPlanner(format, tiles);

export function measure(level: GridLevel): Measure {
  return { entities: planOf(level).starts.length, columns: level.columns, rows: level.rows };
}

export function buildLevel(world: World, level: GridLevel): void {
  const { codes, starts, count } = planOf(level);
  world.tiles.load(level.columns, level.rows, codes);
  world.write(Cookies, count("*"));
  world.write(
    Countdown,
    level.seconds > 0 ? Math.max(Math.round(level.seconds * tuning.ticksPerSecond), 1) : 0,
  );
  settle(world, pacman, starts);
  settle(world, demon, starts);
  takePlaces(world);
}

/** Everyone goes to their start, and the dash gauge fills. The rest stays as it is. */
export function takePlaces(world: World): void {
  world.write(DashSpent, 0);
  for (const entity of world.query(movers)) sendHome(world, entity);
  for (const entity of world.query(demons)) head(world, entity, world.random(WAYS.length), 0);
}

function settle(world: World, prefab: Prefab, starts: readonly Start[]): void {
  const home = world.get(Home);
  for (const { kind, x, y } of starts) {
    if (kind !== prefab.kind) continue;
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
