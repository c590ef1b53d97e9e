import type { Measure, System } from "../../engine/blueprint.ts";
import { defineTiles, TileFlag } from "../../engine/tile-set.ts";
import type { World } from "../../engine/world.ts";
import { despawn, spawn } from "../../systems/spawn.ts";
import { passers, StarGap } from "./components.ts";
import { type DifficultyTable, difficultyOf } from "./difficulty.ts";
import { girl } from "./prefabs.ts";
import { seconds, tuning } from "./tuning.ts";

const { width, height, ground, cell } = tuning.field;
const columns = width / cell;
const rows = height / cell;

export const tiles = defineTiles(cell, { sky: 0, ground: TileFlag.Solid });

/** The girl, and two each of bomb, warning, car, moon and candy: more than the table's limits allow. */
const BESIDES_STARS = 11;

export function measure({ levels }: DifficultyTable): Measure {
  const longestFall = (height + tuning.star.colours.red.height) / Math.min(...tuning.star.falls);
  const shortestGap = Math.min(...levels.map(({ starGapSeconds }) => seconds(starGapSeconds)));
  return { entities: Math.ceil(longestFall / shortestGap) + 1 + BESIDES_STARS, columns, rows };
}

export function buildField(world: World<DifficultyTable>): void {
  const codes = new Uint8Array(columns * rows).fill(tiles.code.ground, 0, (columns * ground) / cell);
  world.tiles.load(columns, rows, codes);
  world.write(StarGap, seconds(difficultyOf(world).starGapSeconds));
  spawn(world, girl, (width - tuning.girl.width) / 2, ground);
}

export const leaveField: System = (world) => {
  const { x, y } = world.position;
  const { spec } = world.body;
  for (const entity of world.query(passers)) {
    if (x[entity] >= width || y[entity] + spec[entity].height <= 0) despawn(world, entity);
  }
};
