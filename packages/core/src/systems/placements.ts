import { Actor, Ground } from "../components/actor.ts";
import { Path, Sleeper, Waker } from "../components/placed.ts";
import { isPlayer } from "../components/player.ts";
import type { BodySpec } from "../engine/basics.ts";
import type { Entity } from "../engine/component.ts";
import type { Point } from "../engine/input.ts";
import { Word } from "../engine/layout.ts";
import { type CellBox, type LevelPlan, type Placement, STRIP_COLUMNS } from "../engine/level-plan.ts";
import { TileFlag } from "../engine/tile-set.ts";
import type { World } from "../engine/world.ts";
import { hasComponent } from "./components.ts";
import { isBlocked } from "./movement.ts";
import { spawn } from "./spawn.ts";
import { findPointOnTrack } from "./track-travel.ts";

/** What `world.marks` holds for each placement. One that was woken and is no longer in play has been ended. */
export const Mark = { Asleep: 0, Woken: 1 } as const;

/** The plan of the level in play. */
export function planOf(world: World): LevelPlan {
  const plan = world.blueprint.planOf?.(world.levelData);
  if (plan) return plan;
  throw new Error("sleepers, paths and checkpoints need levels that come from gridLevels");
}

/** Builds a level from its start. */
export function layOut(world: World, plan: LevelPlan): void {
  world.tiles.load(plan.columns, plan.rows, plan.codes);
  const { placements, wakeful } = plan;
  world.marks.reset(wakeful.length < placements.length ? placements.length : 0);
  world.state.words[Word.checkpoint] = 0;
  populate(world, plan);
}

/** Spawns the players at the last checkpoint or the start, whatever never sleeps, and the sleepers near them. */
export function populate(world: World, plan: LevelPlan): void {
  const { words } = world.state;
  words[Word.trackTicks] = 0;
  for (const number of plan.wakeful) {
    const own = plan.placements[number];
    if (isPlayer(own.prefab)) {
      const place = { ...(plan.placements[words[Word.checkpoint] - 1] ?? own), prefab: own.prefab };
      for (let seat = 0; seat < world.playerCount; seat++) bringIn(world, place, number, 1);
    } else bringIn(world, own, number, 1);
  }
  if (world.marks.cells.length > 0) for (const player of world.players) wakeAround(world, plan, player);
}

/** Wakes the sleepers that are near a player, each facing her. A player who is no `Waker` wakes them all. */
export function wakeAround(world: World, plan: LevelPlan, player: Entity): void {
  const { placements, strips } = plan;
  const { marks, tiles } = world;
  const waker = world.get(Waker);
  const { columns, rows } = waker.spec[player] ?? plan;
  const column = tiles.indexAt(world.position.x[player]);
  const row = tiles.indexAt(world.position.y[player]);
  waker.column[player] = column;
  waker.row[player] = row;
  const last = Math.min(((column + columns) / STRIP_COLUMNS) | 0, strips.length - 1);
  for (let strip = (Math.max(column - columns, 0) / STRIP_COLUMNS) | 0; strip <= last; strip++) {
    for (const number of strips[strip]) {
      if (marks.cells[number] !== Mark.Asleep) continue;
      const placement = placements[number];
      if (!isWithin(placement.range, column, row, columns, rows)) continue;
      marks.set(number, Mark.Woken);
      const entity = bringIn(world, placement, number, placement.column < column ? 1 : -1);
      world.get(Sleeper).placement[entity] = number + 1;
    }
  }
}

/** Whether any of a box is within so many columns and rows of a cell. */
export function isWithin(box: CellBox, column: number, row: number, columns: number, rows: number): boolean {
  return (
    column >= box.left - columns &&
    column <= box.right + columns &&
    row >= box.bottom - rows &&
    row <= box.top + rows
  );
}

/** Where a body's bottom-left corner is, in the cell of its placement. */
export function cornerOf({ prefab, column, row }: Placement, body: BodySpec, cellSize: number): Point {
  const { align } = prefab;
  const headroom = cellSize - body.height;
  return {
    x: column * cellSize + (align ? (cellSize - body.width) >> 1 : 0),
    y: row * cellSize + (align === "top" ? headroom : align === "middle" ? headroom >> 1 : 0),
  };
}

function bringIn(world: World, placement: Placement, number: number, facing: number): Entity {
  const { cellSize } = world.tiles;
  const { x, y } = world.position;
  const entity = spawn(world, placement.prefab, 0, 0, facing);
  const corner = cornerOf(placement, world.body.spec[entity], cellSize);
  x[entity] = corner.x;
  y[entity] = corner.y;
  if (placement.track) {
    const path = world.get(Path);
    path.placement[entity] = number + 1;
    findPointOnTrack(world, entity, placement);
    x[entity] += path.x[entity] - placement.column * cellSize;
    y[entity] += path.y[entity] - placement.row * cellSize;
  }
  if (hasComponent(world, entity, Actor) && isBlocked(world, entity, 0, -1, TileFlag.Floor)) {
    world.get(Actor).ground[entity] = Ground.Tiles;
  }
  return entity;
}
