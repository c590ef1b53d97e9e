import type { Game } from "@tick-arcade/core";
import type { Bot } from "../bot.ts";
import { createBudget } from "../budget.ts";
import { isCleared, ticksIn } from "../games.ts";
import { followPlans } from "../plan-follower.ts";
import { cellsBetween, isSteady, nearing } from "./aims.ts";
import { Distances } from "./distances.ts";
import { isOutOfPlay, keepSafe, pressing } from "./expert.ts";
import { levelMapOf } from "./level-map.ts";
import { type Aim, search, WARY } from "./search.ts";
import { overlap, StateReader } from "./state-reader.ts";
import { type Box, Place } from "./terrain.ts";

/** A plan goes so far along the way, and has its first part played. After a failure she waits before the next. */
const PLAN_SECONDS = { ahead: 0.6, played: 0.25, rest: 0.5 };
const BUDGET_TICKS = 12_000;
/** She is near enough within so many cells, and looks for a way within so many columns. */
const CELLS = { near: 2.5, range: 32 };

/** Goes where the other player goes, gets them up, and leaves it to them to end the level. */
export function generalPartner(game: Game, player: number): Bot {
  let known: { name: string; distances: Distances } | undefined;

  function joining(reader: StateReader, other: StateReader): Aim {
    const spot = footingOf(other);
    const name = `${reader.game.level} ${spot.x} ${spot.y}`;
    if (known?.name !== name)
      known = {
        name,
        distances: new Distances(reader.map, [spot], spot.x - CELLS.range, spot.x + CELLS.range),
      };
    const { distances } = known;
    const isDown = other.seat.hasFallen;
    const isThere = () =>
      isDown ? overlap(reader, reader.boxOf(other.seat.entity)) : cellsBetween(reader, spot) <= CELLS.near;
    // At a run she could not keep out of whatever has put the other down.
    const hasStopped = () => reader.vx === 0 || (!isDown && reader.platforms.length > 0);
    return {
      isMet: () => isThere() && isSteady(reader) && hasStopped(),
      estimate: () => distances.ticksFor(reader),
    };
  }

  return followPlans(game, player, (seat) => {
    if (isOutOfPlay(seat)) return [];
    const map = levelMapOf(seat.game);
    const reader = new StateReader(seat, map);
    const now = seat.game.snapshot();
    const aim = nearing(
      reader,
      joining(reader, new StateReader(seat.other(), map)),
      ticksIn(game, PLAN_SECONDS.ahead),
    );
    if (aim.isMet(0)) return keepSafe(reader, ticksIn(game, PLAN_SECONDS.played));
    const politely = { ...aim, isMet: () => aim.isMet(0) && !isCleared(seat.game) };
    const route = search(reader, politely, createBudget(BUDGET_TICKS), WARY);
    seat.game.restore(now);
    return route
      ? pressing(route.slice(0, untilSteady(reader, route, ticksIn(game, PLAN_SECONDS.played))))
      : keepSafe(reader, ticksIn(game, PLAN_SECONDS.rest));
  });
}

/** The ticks of a route after which she first has ground underfoot, and at least so many. A jump is seen through. */
function untilSteady(reader: StateReader, route: readonly number[], least: number): number {
  for (const [tick, buttons] of route.entries()) {
    reader.press(buttons);
    reader.look();
    if (tick >= least && isSteady(reader)) return tick + 1;
  }
  return route.length;
}

/** The cell that a player stands in, or would fall to. */
function footingOf({ x, y, width, isStanding, map }: StateReader): Box {
  const { columns, rows, places } = map.terrain;
  const column = Math.floor(x + width / 2);
  const own = Math.min(Math.max(Math.floor(y), 0), rows - 1);
  let row = own;
  while (map.flight && !isStanding && row >= 0 && !(places[row * columns + column] & Place.Floor)) row--;
  return { x: column, y: row < 0 ? own : row, width: 1, height: 1 };
}
