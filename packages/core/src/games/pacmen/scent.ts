import type { Level } from "../../engine/blueprint.ts";
import type { World } from "../../engine/world.ts";
import { tiles } from "./tiles.ts";
import { tuning } from "./tuning.ts";

const UNREACHED = 0x3fffffff;

/** Not state: it follows from the level's walls, which never change, and the player's cell. */
interface Scent {
  readonly level: Level;
  readonly distances: Int32Array;
  readonly queue: Int32Array;
  source: number;
}

const scents = new WeakMap<World, Scent>();

/** Each cell's steps from the player, through doors. One search serves every smart demon. */
export function distancesToPlayer(world: World): Int32Array {
  const { x, y } = world.position;
  const player = world.player;
  const source = world.tiles.cellAt(x[player] + tuning.cell / 2, y[player] + tuning.cell / 2);
  let scent = scents.get(world);
  if (scent?.level !== world.levelData) {
    const { length } = world.tiles.cells;
    scent = {
      level: world.levelData,
      distances: new Int32Array(length),
      queue: new Int32Array(length),
      source: -1,
    };
    scents.set(world, scent);
  }
  if (scent.source !== source) spread(world, scent, source);
  return scent.distances;
}

function spread(world: World, scent: Scent, source: number): void {
  const { cells, columns } = world.tiles;
  const { distances, queue } = scent;
  const { wall } = tiles.code;
  scent.source = source;
  distances.fill(UNREACHED);
  distances[source] = 0;
  queue[0] = source;
  for (let next = 0, end = 1; next < end; next++) {
    const cell = queue[next];
    const column = cell % columns;
    for (let side = 0; side < 4; side++) {
      if ((side === 0 && column === 0) || (side === 1 && column === columns - 1)) continue;
      const beside =
        side === 0 ? cell - 1 : side === 1 ? cell + 1 : side === 2 ? cell - columns : cell + columns;
      if (beside < 0 || beside >= cells.length || distances[beside] !== UNREACHED || cells[beside] === wall)
        continue;
      distances[beside] = distances[cell] + 1;
      queue[end++] = beside;
    }
  }
}
