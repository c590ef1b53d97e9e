import type { Measure } from "../../engine/blueprint.ts";
import type { Prefab } from "../../engine/prefab.ts";
import type { World } from "../../engine/world.ts";
import { floorPlanner } from "../../levels/floor-plan.ts";
import type { GridLevel } from "../../levels/grid.ts";
import { spawn } from "../../systems/spawn.ts";
import { Enemy } from "./components.ts";
import { format } from "./format.ts";
import { heroine, placed } from "./prefabs.ts";
import { tiles } from "./tiles.ts";
import { rules, tuning } from "./tuning.ts";

const planOf = floorPlanner(format, tiles);
const byKind: Readonly<Record<string, Prefab | undefined>> = placed;

/** A shot never turns, so it meets a wall within this many ticks. */
const SHOT_TICKS = (tuning.gridSide * tuning.cell) / tuning.driftSpeed;
const FIREBALLS = Math.ceil(SHOT_TICKS / tuning.peach.rechargeTicks) + 1;
const SHOTS_PER_PIRANHA = Math.ceil(SHOT_TICKS / tuning.piranha.delayTicks) + 1;

export function measure(level: GridLevel): Measure {
  const { starts, count } = planOf(level);
  const spawned = count("^%*") + count("K") + count("P") * SHOTS_PER_PIRANHA + FIREBALLS;
  return { entities: starts.length + spawned, columns: level.columns, rows: level.rows };
}

export function buildLevel(world: World, level: GridLevel): void {
  const { codes, starts } = planOf(level);
  world.tiles.load(level.columns, level.rows, codes);
  for (const { kind, x, y } of starts) if (kind === heroine.kind) spawn(world, heroine, x, y);
  for (const { kind, x, y } of starts) {
    const prefab = byKind[kind];
    if (prefab) spawn(world, prefab, x, y, isEnemy(prefab) ? enemyFacing(world) : 1);
  }
}

function isEnemy({ parts }: Prefab): boolean {
  return parts.some(({ component }) => component === Enemy);
}

function enemyFacing(world: World): number {
  const rule = world.rule(rules.enemyFacing);
  const left = rule === "random" ? world.random(2) === 0 : rule === "left";
  return left ? -1 : 1;
}
