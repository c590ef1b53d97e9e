import type { Cell } from "@tick-arcade/core";
import { Sleeper, TileFlag } from "@tick-arcade/core/engine";
import type { Budget } from "../budget.ts";
import { everything, isCleared } from "../games.ts";
import { Seat } from "../seat.ts";
import { cellsBetween } from "./aims.ts";
import { Distances } from "./distances.ts";
import { type LevelMap, oncePerMap } from "./level-map.ts";
import type { Aim } from "./search.ts";
import { overlap, StateReader } from "./state-reader.ts";
import { type Box, boxOf } from "./terrain.ts";

/** A place to go to, and the thing or the tile to take there, if any. */
export interface Errand extends Box {
  readonly kind?: string;
  readonly tile?: number;
}

/** Working out so many states of a map costs as much as a tick. */
const STATES_A_TICK = 16;
/** A thing that is this few cells away is awake. */
const SURELY_AWAKE = 16;
/** Distances are kept for a map's next search until they have so many states together. */
const MOST_KEPT_STATES = 4_000_000;
const NOT_TO_TAKE = TileFlag.Floor | TileFlag.Hurts;

const keptDistances = oncePerMap(() => new Map<string, Distances>());

/** To run every errand, the nearest first, and `then` meet another aim. */
export function running(player: StateReader, errands: readonly Errand[], then: Aim, budget: Budget): Aim {
  const { map } = player;
  /** What is left at each stage. Once nothing is, the stage is that of `then`; until then it is below 0. */
  const stages: { left: readonly Errand[]; name: string; distances?: Distances }[] = [];
  const stageNamed = new Map<string, number>();
  const ticksAnErrand = (2 * (map.terrain.columns + map.terrain.rows)) / map.speed;

  function stageWith(left: readonly Errand[]): number {
    if (left.length === 0) return then.stageAfter?.(undefined) ?? 0;
    const name = left.map(({ x, y }) => `${x},${y}`).join(" ");
    if (!stageNamed.has(name)) stageNamed.set(name, -stages.push({ left, name }));
    return stageNamed.get(name) as number;
  }

  function distancesTo(left: readonly Errand[], name: string): Distances {
    const kept = keptDistances(map);
    const distances = kept.get(name) ?? new Distances(map, left);
    if (kept.size * distances.size > MOST_KEPT_STATES) kept.clear();
    kept.set(name, distances);
    budget.spend(distances.size / STATES_A_TICK);
    return distances;
  }

  return {
    stageAfter(before) {
      if (before === undefined) return stageWith(errands.filter((errand) => !isDone(player, errand)));
      if (before >= 0) return then.stageAfter?.(before) ?? 0;
      const { left } = stages[-before - 1];
      const isJustDone = (errand: Errand) =>
        cellsBetween(player, errand) < SURELY_AWAKE && isDone(player, errand);
      return left.some(isJustDone) ? stageWith(left.filter((errand) => !isJustDone(errand))) : before;
    },
    estimate(number) {
      if (number >= 0) return then.estimate(number);
      const stage = stages[-number - 1];
      stage.distances ??= distancesTo(stage.left, stage.name);
      return stage.distances.ticksFor(player) + stage.left.length * ticksAnErrand;
    },
    isMet: (stage) => stage >= 0 && then.isMet(stage),
  };
}

function isDone(player: StateReader, errand: Errand): boolean {
  const { world, game } = player;
  if (errand.tile !== undefined) return game.tiles.codeAt(errand.x, errand.y) !== errand.tile;
  if (errand.kind === undefined) return overlap(player, errand);
  const isIt = (entity: number) =>
    world.kindOf(entity) === errand.kind && overlap(player.boxOf(entity), errand);
  if (world.query(everything).some(isIt)) return false;
  const sleeps = game.definition.prefabs.some(
    ({ kind, parts }) => kind === errand.kind && parts.some(({ component }) => component === Sleeper),
  );
  return !sleeps || cellsBetween(player, errand) < SURELY_AWAKE;
}

/** To take the pickup in a cell of the level's grid; or, if there is none, to be there. */
export function errandAt(map: LevelMap, { row, column }: Cell): Errand {
  const box = { x: column, y: map.survey.rows - 1 - row, width: 1, height: 1 };
  const isThere = ({ x, y, width }: Box) => Math.floor(x + width / 2) === box.x && Math.floor(y) === box.y;
  return prizesOf(map).find(isThere) ?? box;
}

/** All that there is to take in a level: the pickups, and whatever has no tag and goes when she touches it. */
export const prizesOf = oncePerMap((map): Errand[] => {
  const { things, size, columns, flags } = map.survey;
  const player = new StateReader(new Seat(map.fresh()), map);
  const { game, world } = player;
  const start = game.snapshot();
  const codes = world.tiles.cells.slice();
  const tried = new Map<string | number | undefined, boolean>();

  function isTaken(errand: Errand): boolean {
    const sort = errand.kind ?? errand.tile;
    if (tried.has(sort)) return tried.get(sort) as boolean;
    game.restore(start);
    world.position.x[world.player] = (errand.x + (errand.width - player.width) / 2) * world.tiles.cellSize;
    world.position.y[world.player] = errand.y * world.tiles.cellSize;
    player.press(0);
    player.look();
    tried.set(sort, !player.hasDied && (isCleared(game) || isDone(player, errand)));
    return isTaken(errand);
  }

  const prizes: Errand[] = [];
  for (const thing of things.slice(1)) {
    const errand = { ...boxOf(thing, size), kind: thing.kind };
    if (thing.tags.includes("pickup") || (thing.tags.length === 0 && isTaken(errand))) prizes.push(errand);
  }
  for (const [cell, tile] of codes.entries()) {
    if (tile === 0 || flags[cell] & NOT_TO_TAKE) continue;
    const errand = { x: cell % columns, y: Math.floor(cell / columns), width: 1, height: 1, tile };
    if (flags[cell] & TileFlag.Pickup || isTaken(errand)) prizes.push(errand);
  }
  return prizes;
});
