import type { Effect } from "../../components/contact.ts";
import type { System } from "../../engine/blueprint.ts";
import type { Entity } from "../../engine/component.ts";
import type { Describe } from "../../engine/prefab.ts";
import { TileFlag } from "../../engine/tile-set.ts";
import type { World } from "../../engine/world.ts";
import { Patrol, walkers } from "./components.ts";
import { rules } from "./rules.ts";
import { CELL } from "./units.ts";

/** The speed, in percent, that is a pixel a tick. */
const EVEN_PACE = 100;

/** Walkers go to and fro, and turn at a wall or a ledge. At an even pace they need look only once a cell. */
export const patrol: System = (world) => {
  const { tick } = world;
  const { looksAt } = world.get(Patrol);
  const entities = world.query(walkers);
  if (!isAnyDue(entities, looksAt, tick)) return;
  const percent = world.rule(rules.walkerSpeedPercent);
  for (let place = 0; place < entities.length; place++) {
    const walker = entities[place];
    if (looksAt[walker] > tick) continue;
    if (percent === EVEN_PACE) lookAhead(world, walker, looksAt, tick);
    else walkPixels(world, walker, percent);
  }
};

/** Walkers keep in step, so in most ticks none is. */
function isAnyDue(entities: readonly Entity[], looksAt: Int32Array, tick: number): boolean {
  return entities.some((walker) => looksAt[walker] <= tick);
}

/** A walker that touches Peach stands still for the tick. */
export const halt: Effect = (world, walker) => {
  world.velocity.x[walker] = 0;
  world.get(Patrol).looksAt[walker] = world.tick + 1;
};

/** A slow walker rests in some ticks, but is walking all the same. */
export const describeWalker: Describe = (_world, _walker, view) => {
  view.state = "walk";
};

/** Takes a step, and unless that was a turn, need not look again until the next cell. */
function lookAhead(world: World, walker: Entity, looksAt: Int32Array, tick: number): void {
  const x = world.position.x[walker];
  const way = world.body.facing[walker];
  const step = stepFrom(world, walker, x);
  world.velocity.x[walker] = step;
  if (step === way) looksAt[walker] = tick + 1 + ((way > 0 ? -x - 1 : x - 1) & (CELL - 1));
}

/** Goes through this tick's pixels one by one, so that no speed misses a turn. */
function walkPixels(world: World, walker: Entity, percent: number): void {
  const { tick } = world;
  const pixels = Math.floor((tick * percent) / EVEN_PACE) - Math.floor(((tick - 1) * percent) / EVEN_PACE);
  const from = world.position.x[walker];
  let x = from;
  for (let pixel = 0; pixel < pixels; pixel++) x += stepFrom(world, walker, x);
  world.velocity.x[walker] = x - from;
}

/** A walker keeps to one row of cells, so one pixel tells of the wall and one of the ground. */
function stepFrom(world: World, walker: Entity, x: number): number {
  const { tiles } = world;
  const { facing } = world.body;
  const y = world.position.y[walker];
  const way = facing[walker];
  const ahead = way > 0 ? x + CELL : x - 1;
  if (!(tiles.flagsAt(ahead, y) & TileFlag.Wall) && tiles.flagsAt(ahead, y - 1) & TileFlag.Wall) return way;
  const behind = way > 0 ? x - 1 : x + CELL;
  facing[walker] = -way;
  return tiles.flagsAt(behind, y) & TileFlag.Wall ? 0 : -way;
}
