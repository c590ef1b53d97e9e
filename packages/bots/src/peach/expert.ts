import type { Game, Input } from "@tick-arcade/core";
import type { Bot } from "../bot.ts";
import { createBudget } from "../budget.ts";
import { explore } from "../general/explore.ts";
import { followPlans } from "../plan-follower.ts";
import type { Seat } from "../seat.ts";
import { changesFromStock } from "../stock.ts";
import { fetching, nearing, winning } from "./aims.ts";
import { keepSafe, startAfresh } from "./fallbacks.ts";
import { levelMapOf } from "./level-map.ts";
import { nearbyGoodie } from "./nearby-goodie.ts";
import { planWin } from "./plan-win.ts";
import { search, WARY } from "./search.ts";
import { StateReader } from "./state-reader.ts";

/** What a search may simulate: for a win, for a goodie that is merely nearby, for the next few moves, and by the general search. */
const BUDGET_TICKS = { win: 1_500_000, nearby: 60_000, glance: 8000, general: 500_000 };
/** A glance looks this far along the way, and is trusted up to its last few ticks. */
const GLANCE = { ticks: 32, unplayed: 8 };
/** Two upsets within this many ticks show that long plans are wasted. */
const UPSET_TICKS = 200;
/** The wait after a search for a win has used up its budget. It doubles each time. */
const FIRST_REST_TICKS = 400;

/**
 * Plays Super Peach Sisters by the prover's search, from wherever the game stands, and picks up goodies
 * that are nearby. While something keeps upsetting its plans, it plans only the next few moves.
 */
export function peachExpert(game: Game, player: number): Bot {
  let rest = { level: 0, lives: 0, from: 0, ticks: 0 };
  const isModded = changesFromStock(game).length > 0;
  let planEnds = 0;
  /** The ticks of the last two times that a plan was upset. */
  let upsets: number[] = [];

  function win(reader: StateReader): number[] | undefined {
    const { level, lives, tick } = reader.game;
    const again = level === rest.level && lives === rest.lives && tick >= rest.from;
    if (again && tick < rest.from + rest.ticks) return undefined;
    const budget = createBudget(BUDGET_TICKS.win);
    const start = reader.game.snapshot();
    const route = planWin(reader, budget, WARY);
    reader.game.restore(start);
    if (route) return upToNearbyGoodie(reader, route);
    // A mod may open ways that the level map does not show.
    const stumbled = isModded ? stumble(reader.seat) : undefined;
    if (!stumbled && (budget.isSpent || isModded)) {
      rest = { level, lives, from: tick, ticks: again ? 2 * rest.ticks : FIRST_REST_TICKS };
    }
    return stumbled?.map(({ buttons = 0 }) => buttons);
  }

  return followPlans(game, player, (seat) => {
    const scratch = seat.game;
    const levelMap = levelMapOf(scratch);
    if (seat.hasFallen) return [];
    if (!levelMap) return stumble(seat) ?? Array(FIRST_REST_TICKS).fill({ buttons: 0 });
    const reader = new StateReader(seat, levelMap);
    const now = scratch.snapshot();
    const { tick } = scratch;
    if (tick < planEnds) upsets = [...upsets.slice(-1), tick];
    const upset = upsets.length > 1 && upsets.every((at) => at <= tick && tick - at < UPSET_TICKS);
    for (const plan of [...(upset ? [glance] : []), fetchNearby, win, startAfresh, keepSafe]) {
      scratch.restore(now);
      reader.look();
      const route = plan(reader);
      if (!route) continue;
      planEnds = tick + route.length;
      return route.map((buttons) => ({ buttons }));
    }
    return [];
  });
}

function stumble({ game, player }: Seat): Input[] | undefined {
  return explore(game, createBudget(BUDGET_TICKS.general), player);
}

function glance(reader: StateReader): number[] | undefined {
  const goodie = nearbyGoodie(reader);
  const aim = goodie ? fetching(reader, goodie) : winning(reader);
  const route = search(reader, nearing(reader, aim, GLANCE.ticks), createBudget(BUDGET_TICKS.glance), WARY);
  return route?.slice(0, Math.max(route.length - GLANCE.unplayed, GLANCE.unplayed));
}

/** The way to a nearby goodie and on from there, provided that a win follows. */
function fetchNearby(reader: StateReader): number[] | undefined {
  const goodie = nearbyGoodie(reader);
  if (!goodie) return undefined;
  const start = reader.game.snapshot();
  const route = planWin(reader, createBudget(BUDGET_TICKS.nearby), WARY, [[goodie]]);
  reader.game.restore(start);
  return route && upToNearbyGoodie(reader, route);
}

/** A winning route, as far as the place where another goodie comes to hand. */
function upToNearbyGoodie(reader: StateReader, route: number[]): number[] {
  reader.look();
  let before = nearbyGoodie(reader);
  for (const [tick, buttons] of route.entries()) {
    reader.seat.press(buttons);
    reader.look();
    const nearby = nearbyGoodie(reader);
    if (nearby && nearby !== before) return route.slice(0, tick + 1);
    before = nearby;
  }
  return route;
}
