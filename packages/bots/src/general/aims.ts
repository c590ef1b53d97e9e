import { defineQuery, type Entity, Health, hasComponent, Velocity } from "@tick-arcade/core/engine";
import { isCleared, kindsTagged } from "../games.ts";
import { Distances } from "./distances.ts";
import { oncePerMap } from "./level-map.ts";
import type { Aim } from "./search.ts";
import type { StateReader } from "./state-reader.ts";
import type { Box } from "./terrain.ts";

/** A hit on a boss is worth so many cells of the way. */
const CELLS_A_HIT = 60;
/** A boss may be open to a hit only now and then, so each tick that she lasts is worth a part of one. */
const PATIENCE = 0.35;
/** How far from a boss she may wait for it to be open. */
const GUARD_CELLS = 7;

const [mortals, movers] = [defineQuery(Health), defineQuery(Velocity)];
const toGoal = oncePerMap((map) => (map.goals.length > 0 ? new Distances(map, map.goals) : undefined));

/** To clear the level, by way of a goal if it has any. The stage counts the hits on a goal that has hit points. */
export function winning(player: StateReader): Aim {
  const { game, world, map } = player;
  const distances = toGoal(map);
  const isMet = () => isCleared(game);
  if (!distances) return { isMet, estimate: () => 0 };
  if (!map.hasLivelyGoal) return { isMet, estimate: () => distances.ticksFor(player) };

  const goalKinds = kindsTagged(game.definition, "goal");
  const isGoal = (entity: Entity) => goalKinds.has(world.kindOf(entity));
  const livelyGoal = () => world.query(mortals).find(isGoal) ?? world.query(movers).find(isGoal);

  /** The map leads to where a goal began, which is no farther from it than it has strayed. */
  function ticksTo(goal: Entity): number {
    const box = player.boxOf(goal);
    const strayed = Math.min(...map.goals.map((home) => cellsBetween(home, box)));
    const spot = hasComponent(world, goal, Health) ? { ...box, y: box.y + box.height } : box;
    return (
      Math.max(distances?.ticksFor(player) ?? 0, (strayed + cellsBetween(player, spot)) / map.speed) -
      strayed / map.speed
    );
  }

  /** While it takes no hit, she does best to keep her distance, with ground underfoot. */
  function ticksOffGuard(goal: Entity): number {
    const tooFar = Math.max(player.gapTo(goal) - GUARD_CELLS, 0);
    return (GUARD_CELLS + tooFar / 2 + (isSteady(player) ? 0 : 1)) / map.speed;
  }

  return {
    isMet,
    stageAfter(before = 0) {
      const { taken } = world.get(Health);
      const hits = world
        .query(mortals)
        .reduce((sum, entity) => sum + (isGoal(entity) ? taken[entity] : 0), 0);
      return Math.max(hits, before);
    },
    estimate(hits) {
      const goal = livelyGoal();
      if (goal === undefined) return distances.ticksFor(player);
      const done = (hits * CELLS_A_HIT) / map.speed + (player.isNearBoss ? PATIENCE * game.tick : 0);
      return (player.isBiding ? ticksOffGuard(goal) : ticksTo(goal)) - done;
    },
  };
}

/** To get so many ticks along the way to an aim, and have ground underfoot. */
export function nearing(player: StateReader, aim: Aim, ticks: number): Aim {
  player.lookAfresh();
  const enough = aim.estimate(aim.stageAfter?.(undefined) ?? 0) - ticks;
  return {
    ...aim,
    isMet: (stage) => aim.isMet(stage) || (isSteady(player) && aim.estimate(stage) <= enough),
  };
}

/** To be alive, with ground underfoot, in so many ticks. */
export function surviving(player: StateReader, ticks: number): Aim {
  const { game } = player;
  const end = game.tick + ticks;
  return {
    isMet: () => game.tick >= end && isSteady(player) && !isCleared(game),
    estimate: () => Math.max(end - game.tick, 0) + Math.abs(player.vx) + Math.abs(player.vy),
  };
}

export function isSteady({ isStanding, map }: StateReader): boolean {
  return isStanding || !map.flight;
}

/** From the middle of one box's foot to the other's. */
export function cellsBetween(a: Box, b: Box): number {
  return Math.abs(a.x + a.width / 2 - b.x - b.width / 2) + Math.abs(a.y - b.y);
}
