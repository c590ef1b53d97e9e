import type { Game } from "@tick-arcade/core";
import type { BotFactory } from "../bot.ts";
import { createBudget } from "../budget.ts";
import { happened, levelInPlay } from "../games.ts";
import { followPlans } from "../plan-follower.ts";
import { atlasOf } from "./atlas.ts";
import { NEVER, spreadFrom } from "./distances.ts";
import { ENEMIES } from "./kinds.ts";
import { Lookout } from "./lookout.ts";
import { planWin } from "./plan-win.ts";
import { search } from "./search.ts";

/** What a search may simulate: for a win, and for each thing done when there is none. */
const WIN_TICKS = 1_500_000;
const FALLBACK_TICKS = 30_000;
/** How far ahead she keeps out of harm's way, and how much of that she plays before she looks again. */
const SAFE_TICKS = 60;
const SAFE_PLAY_TICKS = 30;
/** The wait after a search for a win has used up its budget. It doubles each time. */
const FIRST_REST_TICKS = 400;

/**
 * Plays Super Peach Sisters by the prover's search, from wherever the game stands. Stranded, with a life
 * to spare, it gives one up to start the level afresh. With no win in sight it keeps Peach safe.
 */
export const peachExpert: BotFactory = (game) => {
  let rest = { level: 0, lives: 0, from: 0, ticks: 0 };

  function win(lookout: Lookout): number[] | undefined {
    const { level, lives, tick } = lookout.game;
    const again = level === rest.level && lives === rest.lives && tick >= rest.from;
    if (again && tick < rest.from + rest.ticks) return undefined;
    const budget = createBudget(WIN_TICKS);
    const route = planWin(lookout, budget);
    if (!route && budget.isSpent)
      rest = { level, lives, from: tick, ticks: again ? 2 * rest.ticks : FIRST_REST_TICKS };
    return route;
  }

  return followPlans(game, (scratch) => {
    const lookout = new Lookout(scratch, atlasOf(scratch));
    const now = scratch.snapshot();
    for (const plan of [win, startAfresh, keepSafe]) {
      scratch.restore(now);
      lookout.look();
      const route = plan(lookout);
      if (route) return route.map((buttons) => ({ buttons }));
    }
    return [];
  });
};

/** The game has no retry button: the way out of a dead end is to walk into an enemy. */
function startAfresh(lookout: Lookout): number[] | undefined {
  const { game, atlas } = lookout;
  if (game.lives < 2 || lookout.ticksToGoal() !== NEVER) return undefined;
  const enemies = game.entities().filter(({ kind }) => ENEMIES.has(kind));
  if (enemies.length === 0 || new Lookout(restartOf(game), atlas).ticksToGoal() === NEVER) return undefined;
  const { back } = game.hasPower("jump") ? atlas.high : atlas.low;
  const toEnemy = spreadFrom(back, enemies.flatMap(atlas.nodesTouching));
  const aim = { isMet: () => happened(game, "die"), estimate: () => toEnemy[lookout.node] };
  return search(lookout, aim, createBudget(FALLBACK_TICKS), false);
}

function restartOf(game: Game): Game {
  return game.definition.create({ levels: [levelInPlay(game)] });
}

function keepSafe(lookout: Lookout): number[] | undefined {
  const { game } = lookout;
  const until = game.tick + SAFE_TICKS;
  const aim = {
    isMet: () => game.tick === until && game.phase === "playing",
    estimate: () => until - game.tick,
  };
  return search(lookout, aim, createBudget(FALLBACK_TICKS), true)?.slice(0, SAFE_PLAY_TICKS);
}
