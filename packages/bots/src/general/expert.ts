import type { Game, Input } from "@tick-arcade/core";
import { Player } from "@tick-arcade/core/engine";
import type { Bot } from "../bot.ts";
import { createBudget } from "../budget.ts";
import { happened, isCleared } from "../games.ts";
import { followPlans } from "../plan-follower.ts";
import { asPlayer, Seat } from "../seat.ts";
import { nearing, surviving } from "./aims.ts";
import { explore } from "./explore.ts";
import { levelMapOf, oncePerMap } from "./level-map.ts";
import { budgetTicks, planWin, type Way, waysToWin } from "./plan-win.ts";
import { BRISK, search, WARY } from "./search.ts";
import { StateReader } from "./state-reader.ts";

/** What may be simulated: for the next few moves, to keep out of harm, for a new way to win, and by random play. */
const BUDGET_TICKS = { glance: 60_000, safe: 5000, win: 400_000, random: 500_000 };
/** A glance looks this far along the way, and is trusted up to its last part. */
const GLANCE_SECONDS = { ahead: 1.25, unplayed: 0.5 };
/** The wait after a search for a win has failed. It doubles each time. */
const FIRST_REST_SECONDS = 4;

/** How a level is won from its start. A batch works that out once, and every try begins by it. */
const openingOf = oncePerMap((map): { inputs?: readonly Input[] | undefined; way: Way | undefined } => {
  for (const style of [WARY, BRISK]) {
    const win = planWin(
      new StateReader(new Seat(map.fresh()), map),
      () => createBudget(budgetTicks(map) / 2),
      style,
    );
    if (win) return { inputs: pressing(win.route), way: win.way };
  }
  const [way] = waysToWin(map);
  return { inputs: explore(map.fresh(), createBudget(BUDGET_TICKS.random)), way };
});

/**
 * Plays any game that has an end. It follows one plan to the end of a level, and once something has upset a plan,
 * such as a slip or another player, it plans only the next few moves.
 */
export function generalExpert(game: Game, player: number): Bot {
  const ticksIn = (seconds: number) => Math.ceil(seconds * game.definition.ticksPerSecond);
  let plannedLevel = 0;
  let rest = { level: 0, lives: 0, from: 0, ticks: 0 };

  function glance(reader: StateReader, way: Way): Input[] | "doomed" | undefined {
    const budget = createBudget(BUDGET_TICKS.glance);
    const route = search(
      reader,
      nearing(reader, way(reader, budget), ticksIn(GLANCE_SECONDS.ahead)),
      budget,
      WARY,
    );
    if (!route) return budget.isSpent ? undefined : "doomed";
    const unplayed = isCleared(reader.game)
      ? 0
      : Math.min(ticksIn(GLANCE_SECONDS.unplayed), route.length >> 1);
    return pressing(route.slice(0, route.length - unplayed));
  }

  function win(reader: StateReader): readonly Input[] | undefined {
    const start = reader.game.snapshot();
    const planned = planWin(reader, () => createBudget(BUDGET_TICKS.win), BRISK);
    if (planned) return pressing(planned.route);
    reader.game.restore(start);
    return reader.map.goals.length > 0
      ? undefined
      : explore(reader.game, createBudget(BUDGET_TICKS.random), player);
  }

  return followPlans(game, player, (seat) => {
    if (isOutOfPlay(seat)) return [];
    const scratch = seat.game;
    const { level, lives, tick } = scratch;
    const reader = new StateReader(seat, levelMapOf(scratch));
    const { inputs: opening, way } = openingOf(reader.map);
    const now = scratch.snapshot();
    const isFirstPlan = level !== plannedLevel;
    plannedLevel = level;
    if (isFirstPlan && opening && clears(seat, opening)) return opening;

    const hasFailedHere = level === rest.level && lives === rest.lives && tick >= rest.from;
    if (!hasFailedHere || tick >= rest.from + rest.ticks) {
      const isUndisturbed = isFirstPlan && opening && game.options.players === 1;
      scratch.restore(now);
      const next = way && !isUndisturbed ? glance(reader, way) : undefined;
      if (next === "doomed") return pressing(Array(ticksIn(GLANCE_SECONDS.unplayed)).fill(0));
      scratch.restore(now);
      const plan = next ?? (opening && win(reader));
      if (plan) return plan;
      rest = {
        level,
        lives,
        from: tick,
        ticks: hasFailedHere ? 2 * rest.ticks : ticksIn(FIRST_REST_SECONDS),
      };
    }
    scratch.restore(now);
    return keepSafe(reader, ticksIn(GLANCE_SECONDS.unplayed));
  });
}

/** Whether the player is down, or in the pause after a lost life. */
export function isOutOfPlay({ world, entity }: Seat): boolean {
  return world.get(Player).downAt[entity] !== 0;
}

/** Stands still for so many ticks, but for dodging what comes her way. */
export function keepSafe(reader: StateReader, ticks: number): Input[] {
  const route = search(reader, surviving(reader, 2 * ticks), createBudget(BUDGET_TICKS.safe), WARY);
  return pressing(route?.slice(0, ticks) ?? Array(ticks).fill(0));
}

export function pressing(route: readonly number[]): Input[] {
  return route.map((buttons) => ({ buttons }));
}

function clears(seat: Seat, inputs: readonly Input[]): boolean {
  for (const input of inputs) {
    seat.game.step(asPlayer(seat.player, input));
    if (seat.hasFallen || happened(seat.game, "die")) return false;
  }
  return isCleared(seat.game);
}
