import type { Game, Input } from "@tick-arcade/core";
import type { Bot } from "../bot.ts";
import { createBudget } from "../budget.ts";
import { followPlans } from "../plan-follower.ts";
import type { Seat } from "../seat.ts";
import { Maze } from "./maze.ts";
import { refute } from "./refute.ts";
import { repairRoute, restOf } from "./repair-route.ts";
import { joiningRetries, RETRY } from "./retry.ts";
import { type Found, search } from "./search.ts";
import { inputsOf, type Move } from "./walker.ts";

/** The budget, in ticks, for a plan that clears the level: at first, and once it is known not to be lost. */
const WHOLE_BUDGET = { first: 100_000, second: 500_000 };
/** A short plan is safe for so many ticks, and a mended one for so many. Only the first half is played. */
const SHORT_TICKS = 300;
const MENDED_TICKS = 150;
/** Two hunters can close a trap from both ends, which takes longer to see. */
const HUNTED_TICKS = 450;
const SHORT_BUDGET = 15_000;
/** Whole plans are dear, so while they fail or are upset they grow rarer, to one in so many ticks. */
const MOST_PATIENCE_TICKS = 2400;

/** With no safe play to be found, it stands for a quarter of a second and looks again. */
const RESIGNED: readonly Input[] = Array(15).fill({ buttons: 0 });

/**
 * Plans the whole level and plays the plan. When something puts it off the plan, it walks the same cells from
 * there. If that is not safe it makes a short plan, which is cheap, and plans the whole again once that has gone well.
 */
export function pacmenExpert(game: Game, player: number): Bot {
  let planner: Planner | undefined;
  const follower = followPlans(game, player, (seat) => {
    if (seat.hasFallen) return [];
    if (!planner?.serves(seat.game)) planner = new Planner(seat);
    return planner.plan();
  });
  return joiningRetries(follower, player);
}

/** Plans one level, for as long as time runs forward. */
class Planner {
  readonly #maze: Maze;
  readonly #level: number;
  #route: readonly Move[] = [];
  /** The ticks at which the last plan was made, and at which it runs out. */
  #madeTick = 0;
  #dueTick = 0;
  /** How long it will wait after the next whole plan before it makes another. */
  #patience = SHORT_TICKS;
  #nextWholeTick = 0;

  constructor(seat: Seat) {
    this.#maze = new Maze(seat);
    this.#level = seat.game.level;
  }

  serves({ level, tick }: Game): boolean {
    return level === this.#level && tick >= this.#madeTick && !this.#maze.hasOtherWalls();
  }

  plan(): readonly Input[] {
    const { game } = this.#maze;
    const { tick } = game;
    const start = game.snapshot();
    const left = restOf(this.#route, tick - this.#madeTick);
    this.#route = [];
    let inputs: readonly Input[] | undefined;
    for (const attempt of [() => this.#repairRoute(left), () => this.#planWhole(), () => this.#planShort()]) {
      game.restore(start);
      inputs = attempt();
      if (inputs) break;
    }
    this.#madeTick = tick;
    this.#dueTick = tick + (inputs ?? RESIGNED).length;
    return inputs ?? RESIGNED;
  }

  /** Sets out on a route, and gives its first `ticks`. */
  #take(route: readonly Move[], ticks: number): Input[] {
    // The other player eats what a route was made for, so with two it is soon made anew.
    const isAlone = this.#maze.game.options.players === 1;
    if (isAlone) this.#route = route;
    return inputsOf(route, isAlone ? ticks : Math.min(ticks, SHORT_TICKS));
  }

  #repairRoute(route: readonly Move[]): Input[] | undefined {
    const mended = route.length > 0 && repairRoute(this.#maze, route, MENDED_TICKS);
    return mended ? this.#take(mended, MENDED_TICKS / 2) : undefined;
  }

  #planWhole(): readonly Input[] | undefined {
    const maze = this.#maze;
    const { game } = maze;
    if (game.tick < Math.max(this.#dueTick, this.#nextWholeTick)) return undefined;
    this.#nextWholeTick = game.tick + this.#patience;
    this.#patience = Math.min(2 * this.#patience, MOST_PATIENCE_TICKS);
    const start = game.snapshot();
    let whole = search(maze, createBudget(WHOLE_BUDGET.first));
    if (!whole.isReached) {
      game.restore(start);
      if (refute(maze)) return refute(maze.atStart()) ? undefined : RETRY;
      whole = search(maze, createBudget(WHOLE_BUDGET.second), { seed: 1 });
    }
    return whole.isReached ? this.#take(whole.moves, Number.POSITIVE_INFINITY) : undefined;
  }

  #planShort(): Input[] | undefined {
    const { tick } = this.#maze.game;
    const { isReached, moves } = findShort(this.#maze);
    if (!isReached) this.#nextWholeTick = Math.max(this.#nextWholeTick, tick + SHORT_TICKS);
    return moves.length > 0 ? this.#take(moves, SHORT_TICKS / 2) : undefined;
  }
}

/** A few safe seconds: of errands if that can be found, and else of flight. */
function findShort(maze: Maze): Found {
  const start = maze.game.snapshot();
  const horizon = maze.reader.look().smartDemons > 1 ? HUNTED_TICKS : SHORT_TICKS;
  const busy = search(maze, createBudget(SHORT_BUDGET), { horizon });
  if (busy.isReached) return busy;
  maze.game.restore(start);
  const flight = search(maze, createBudget(SHORT_BUDGET), { horizon, flees: true });
  return inputsOf(flight.moves).length > inputsOf(busy.moves).length ? flight : busy;
}
