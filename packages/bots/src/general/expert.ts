import type { Game, Input, Snapshot } from "@tick-arcade/core";
import { Player } from "@tick-arcade/core/engine";
import type { Bot } from "../bot.ts";
import { createBudget } from "../budget.ts";
import { happened, isCleared, ticksIn } from "../games.ts";
import { followPlans } from "../plan-follower.ts";
import { asPlayer, Seat } from "../seat.ts";
import { isSteady, nearing, surviving } from "./aims.ts";
import { explore } from "./explore.ts";
import { levelMapOf, oncePerMap } from "./level-map.ts";
import { budgetTicks, planWin, type Way, waysToWin } from "./plan-win.ts";
import { BRISK, search, WARY } from "./search.ts";
import { StateReader } from "./state-reader.ts";

/** What may be simulated: for the next moves, in the air and not; to keep out of harm, for a new way to win, and by random play. */
const BUDGET_TICKS = { inAir: 6000, glance: 60_000, safe: 3000, win: 400_000, random: 500_000 };
/** A glance looks this far along the way, and is trusted up to its last part. */
const GLANCE_SECONDS = { ahead: 1.25, unplayed: 0.5 };
/** A route that a slip has brought nearer to harm than this is given up. */
const MOST_DANGER = 0.6;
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
  let plannedLevel = 0;
  let rest = { level: 0, lives: 0, from: 0, ticks: 0 };

  /** The last route that she found, with the part that she did not mean to play, and the tick at which it began. */
  let intent: { route: readonly Input[]; from: number } = { route: [], from: 0 };

  /** Most slips change little, and to see that what she meant to press still works costs far less than a search. */
  function carryOn(reader: StateReader, way: Way): Input[] | undefined {
    const at = reader.game.tick - intent.from;
    const unplayed = ticksIn(game, GLANCE_SECONDS.unplayed);
    const left = at > 0 ? intent.route.slice(at, at + ticksIn(game, 2 * GLANCE_SECONDS.ahead)) : [];
    if (left.length <= unplayed) return undefined;
    const aim = way(reader, createBudget(BUDGET_TICKS.glance));
    const ticksLeft = () => aim.estimate(aim.stageAfter?.(undefined) ?? 0);
    const before = ticksLeft();
    for (const [tick, { buttons = 0 }] of left.entries()) {
      reader.press(buttons);
      if (reader.hasDied) return undefined;
      if (isCleared(reader.game)) return left;
      reader.look();
      if (reader.danger > MOST_DANGER) return undefined;
      const isFarEnough = tick >= Math.min(ticksIn(game, GLANCE_SECONDS.ahead), left.length - 1);
      if (!isFarEnough || !isSteady(reader)) continue;
      return before - ticksLeft() >= tick / 2 ? left.slice(0, tick + 1 - unplayed) : undefined;
    }
    return undefined;
  }

  function glance(reader: StateReader, way: Way, ticks: number): Input[] | undefined {
    const budget = createBudget(ticks);
    const aim = nearing(reader, way(reader, budget), ticksIn(game, GLANCE_SECONDS.ahead));
    const from = reader.game.tick;
    const route = search(reader, aim, budget, WARY);
    if (!route) return undefined;
    intent = { route: pressing(route), from };
    const unplayed = isCleared(reader.game)
      ? 0
      : Math.min(ticksIn(game, GLANCE_SECONDS.unplayed), route.length >> 1);
    return intent.route.slice(0, route.length - unplayed);
  }

  /** Any way back to the ground that loses little, however narrow. */
  function land(reader: StateReader, way: Way, now: Snapshot): Input[] | undefined {
    reader.game.restore(now);
    const budget = createBudget(BUDGET_TICKS.inAir);
    const route = search(
      reader,
      nearing(reader, way(reader, budget), -ticksIn(game, GLANCE_SECONDS.ahead)),
      budget,
      BRISK,
    );
    return route && pressing(route);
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
    if (isFirstPlan && opening && survives(seat, opening) && isCleared(scratch)) {
      intent = { route: opening, from: tick };
      return opening;
    }
    scratch.restore(now);
    reader.lookAfresh();
    const meant = way && carryOn(reader, way);
    if (meant) return meant;

    scratch.restore(now);
    reader.lookAfresh();
    const hasFailedHere = level === rest.level && lives === rest.lives && tick >= rest.from;
    if (way && !isSteady(reader)) {
      // A fall that a short search cannot save is not worth a long one.
      const plan = glance(reader, way, BUDGET_TICKS.inAir) ?? land(reader, way, now);
      if (plan) return plan;
    } else if (!hasFailedHere || tick >= rest.from + rest.ticks) {
      const isUndisturbed = isFirstPlan && opening && game.options.players === 1;
      const next = way && !isUndisturbed ? glance(reader, way, BUDGET_TICKS.glance) : undefined;
      scratch.restore(now);
      const plan = next ?? (opening && win(reader));
      if (plan) return plan;
      rest = {
        level,
        lives,
        from: tick,
        ticks: hasFailedHere ? 2 * rest.ticks : ticksIn(game, FIRST_REST_SECONDS),
      };
    }
    scratch.restore(now);
    return keepSafe(reader, ticksIn(game, GLANCE_SECONDS.unplayed));
  });
}

/** Whether the player is down, or in the pause after a lost life. */
export function isOutOfPlay({ world, entity }: Seat): boolean {
  return world.get(Player).downAt[entity] !== 0;
}

/** Stands still for so many ticks, but for dodging what comes her way. */
export function keepSafe(reader: StateReader, ticks: number): Input[] {
  const start = reader.game.snapshot();
  const still = Array<number>(2 * ticks).fill(0);
  if (survives(reader.seat, pressing(still))) return pressing(still.slice(0, ticks));
  reader.game.restore(start);
  const route = search(reader, surviving(reader, 2 * ticks), createBudget(BUDGET_TICKS.safe), WARY);
  return pressing((route ?? still).slice(0, ticks));
}

export function pressing(route: readonly number[]): Input[] {
  return route.map((buttons) => ({ buttons }));
}

function survives(seat: Seat, inputs: readonly Input[]): boolean {
  for (const input of inputs) {
    seat.game.step(asPlayer(seat.player, input));
    if (seat.hasFallen || happened(seat.game, "die")) return false;
  }
  return true;
}
