import { Path } from "../components/placed.ts";
import type { Entity } from "../engine/component.ts";
import { Word } from "../engine/layout.ts";
import type { Placement, Track } from "../engine/level-plan.ts";
import type { World } from "../engine/world.ts";

/**
 * Sets a `Path` entity's `x` and `y` to the point of its track that is due now. That follows from the time alone, so
 * all of a level's lifts keep in step, whenever each of them woke.
 */
export function findPointOnTrack(world: World, entity: Entity, { track, trackPlace }: Placement): void {
  const { tiles } = world;
  const { cellSize } = tiles;
  const { x, y, spec } = world.get(Path);
  const { speed, restTicks } = spec[entity];
  const { cells, isLoop } = track as Track;
  const ticks = world.state.words[Word.trackTicks];
  const length = (cells.length - 1) * cellSize;
  const start = trackPlace * cellSize;
  let along = start;
  if (isLoop) along = (start + ticks * speed) % length;
  else if (length > 0 && speed > 0) along = toAndFro(start, length, speed, restTicks, ticks);
  const place = (along / cellSize) | 0;
  const beyond = along - place * cellSize;
  const from = cells[place];
  const to = beyond > 0 ? cells[place + 1] : from;
  x[entity] = tiles.xOf(from) + Math.sign(tiles.xOf(to) - tiles.xOf(from)) * beyond;
  y[entity] = tiles.yOf(from) + Math.sign(tiles.yOf(to) - tiles.yOf(from)) * beyond;
}

/** Each leg is a rest and then the way to the other end. One that starts at an end starts with its rest. */
function toAndFro(start: number, length: number, speed: number, rest: number, ticks: number): number {
  const leg = rest + Math.ceil(length / speed);
  const time = (ticks + (start === 0 ? 0 : rest + Math.ceil(start / speed))) % (2 * leg);
  const gone = Math.max((time % leg) - rest, 0) * speed;
  return time < leg ? gone : length - gone;
}
