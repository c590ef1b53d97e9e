import { Sleeper, Waker } from "../components/placed.ts";
import type { Entity } from "../engine/component.ts";
import type { LevelPlan } from "../engine/level-plan.ts";
import { prepared } from "../engine/prepared.ts";
import { defineQuery } from "../engine/query.ts";
import { isWithin, Mark, planOf, wakeAround } from "../systems/placements.ts";
import { despawn } from "../systems/spawn.ts";

export const sleepers = defineQuery(Sleeper);
const wakers = defineQuery(Waker);
/** Cells between waking and going back to sleep, so that a player who dithers there does not cause both in turn. */
const MARGIN = 2;

/**
 * The system that spawns each `Sleeper` that a player comes near, and lets it go once both it and its place are far
 * from every player. It looks only when a player has moved to another cell.
 */
export const waking = prepared("waking", (world) => {
  const [players, awake] = [world.query(wakers), world.query(sleepers)];
  const { tiles } = world;
  const { x, y } = world.position;
  const { column, row, spec } = world.get(Waker);
  const { placement } = world.get(Sleeper);

  function isWatched(entity: Entity, { placements }: LevelPlan): boolean {
    for (const player of players) {
      const columns = spec[player].columns + MARGIN;
      const rows = spec[player].rows + MARGIN;
      const isNear =
        Math.abs(tiles.indexAt(x[entity]) - column[player]) <= columns &&
        Math.abs(tiles.indexAt(y[entity]) - row[player]) <= rows;
      if (
        isNear ||
        isWithin(placements[placement[entity] - 1].range, column[player], row[player], columns, rows)
      ) {
        return true;
      }
    }
    return false;
  }

  function lookAround(player: Entity): void {
    const plan = planOf(world);
    wakeAround(world, plan, player);
    for (const entity of awake) {
      if (placement[entity] === 0 || !world.isAlive(entity) || isWatched(entity, plan)) continue;
      world.marks.set(placement[entity] - 1, Mark.Asleep);
      despawn(world, entity);
    }
  }

  return () => {
    for (let place = 0; place < players.length; place++) {
      const player = players[place];
      if (tiles.indexAt(x[player]) !== column[player] || tiles.indexAt(y[player]) !== row[player])
        lookAround(player);
    }
  };
});
