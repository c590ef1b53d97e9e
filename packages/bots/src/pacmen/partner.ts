import type { Game, Input } from "@tick-arcade/core";
import type { Bot } from "../bot.ts";
import { createBudget } from "../budget.ts";
import { isCleared } from "../games.ts";
import { followPlans } from "../plan-follower.ts";
import { Flood, type Flow } from "./flood.ts";
import { SENSIBLE } from "./habits.ts";
import { type Goal, Legs, lasting } from "./legs.ts";
import { Maze } from "./maze.ts";
import { joiningRetries } from "./retry.ts";
import { inputsOf, STAY_TICKS, Walker } from "./walker.ts";

/** In cells by path: he works this far from the other player, and with no work there comes this near. */
const LEASH_CELLS = 10;
const NEAR_CELLS = 2;
/** He leaves so many cookies, so that the other eats the last even if both take one in the same tick. */
const LAST_COOKIES = 2;
/** An errand counts as so many cells farther if the other is nearer to it. */
const SHYNESS_CELLS = 4;
/** How many errands are tried. */
const CHOICES = 3;
/** A plan goes this far, and is taken only if he can then last so many ticks. */
const PLAN_CELLS = 3;
const SAFE_TICKS = 60;
/** What a needless step costs while he waits. */
const FIDGET_CELLS = 0.1;
const BUDGET_TICKS = 5000;
/** Super gifts are left to the other, since a door may need one. */
const ERRANDS: readonly (string | undefined)[] = ["cookie", "key", "kill-gift", "time-gift", "life-gift"];
const HABITS = [SENSIBLE, { ...SENSIBLE, margin: 0 }];

/** Eats the cookies round the other player but for the last, gets him up, and joins him in a retry. */
export function pacmenPartner(game: Game, player: number): Bot {
  let helper: Helper | undefined;
  const follower = followPlans(game, player, (seat) => {
    if (seat.hasFallen) return [];
    if (!helper?.serves(seat.game)) helper = new Helper(new Maze(seat));
    return helper.plan();
  });
  return joiningRetries(follower, player);
}

/** Plans a few cells at a time, in one level. */
class Helper {
  readonly #level: number;
  readonly #maze: Maze;
  readonly #others: Maze;
  readonly #fromHere: Flood;
  readonly #fromOther: Flood;
  readonly #guide: Flood;

  constructor(maze: Maze) {
    this.#level = maze.game.level;
    this.#maze = maze;
    this.#others = new Maze(maze.seat.other());
    this.#fromHere = new Flood(maze);
    this.#fromOther = new Flood(maze);
    this.#guide = new Flood(maze);
  }

  serves({ level }: Game): boolean {
    return level === this.#level && !this.#maze.hasOtherWalls();
  }

  plan(): Input[] {
    const maze = this.#maze;
    const { game } = maze;
    const now = game.snapshot();
    const here = maze.here();
    const walk = (goal: () => Goal, habits: typeof SENSIBLE) => {
      const budget = createBudget(BUDGET_TICKS);
      const legs = new Legs(maze, new Walker(maze, budget, true), budget);
      game.restore(now);
      const moves = legs.find(goal(), habits);
      if (!moves || isCleared(game)) return undefined;
      const canLast = legs.find(this.#lasting(), { ...habits, hurried: false }) !== undefined;
      return canLast ? moves : undefined;
    };
    for (const target of this.#targets(here)) {
      const moves = walk(() => this.#toward(target, here), SENSIBLE);
      if (moves) return inputsOf(moves);
    }
    for (const habits of HABITS) {
      const moves =
        walk(() => this.#lasting(STAY_TICKS), { ...habits, hurried: false }) ??
        walk(() => this.#lasting(), { ...habits, hurried: false });
      if (moves) return inputsOf(moves);
    }
    return Array(STAY_TICKS).fill({ buttons: 0 });
  }

  /** The cells to make for, best first. */
  #targets(here: number): number[] {
    const maze = this.#maze;
    const there = this.#others.here();
    if (this.#others.seat.hasFallen) return [there];
    const [fromHere, fromOther] = [this.#fromHere, this.#fromOther];
    const errands: number[] = [];
    const sparesCookies = maze.reader.cookies <= LAST_COOKIES;
    fromOther.run(there, (cell, steps) => {
      if (steps > LEASH_CELLS) return "end";
      const tile = maze.tileAt(cell);
      if (ERRANDS.includes(tile) && !(tile === "cookie" && sparesCookies)) errands.push(cell);
      return tile === "door" ? "around" : "through";
    });
    fromHere.run(here, (cell, steps) => (steps > 2 * LEASH_CELLS ? "end" : this.#flowAt(cell)));
    const cost = (cell: number) =>
      fromHere.stepsTo(cell) + (fromOther.stepsTo(cell) < fromHere.stepsTo(cell) ? SHYNESS_CELLS : 0);
    const best = errands.filter((cell) => Number.isFinite(cost(cell))).sort((a, b) => cost(a) - cost(b));
    return [...best.slice(0, CHOICES), ...(fromOther.stepsTo(here) > NEAR_CELLS ? [there] : [])];
  }

  #toward(target: number, here: number): Goal {
    const guide = this.#guide;
    let farthest = Number.POSITIVE_INFINITY;
    guide.run(target, (cell, steps) => {
      if (cell === here) farthest = steps + LEASH_CELLS;
      return steps > farthest ? "end" : cell === here ? "through" : this.#flowAt(cell);
    });
    const nearEnough = Math.max(guide.stepsTo(here) - PLAN_CELLS, 0);
    return { cellsLeft: (cell) => guide.stepsTo(cell), isMet: (cell) => guide.stepsTo(cell) <= nearEnough };
  }

  #lasting(ticks = SAFE_TICKS): Goal {
    const { cellsLeft, isMet } = lasting(this.#maze, ticks, (cell) => this.#flowAt(cell) === "around");
    return { isMet, cellsLeft: (cell) => cellsLeft(cell) + (cell === this.#maze.here() ? 0 : FIDGET_CELLS) };
  }

  #flowAt(cell: number): Flow {
    const maze = this.#maze;
    const tile = maze.tileAt(cell);
    const isBarred =
      tile === "door" || tile === "super-gift" || (tile === "cookie" && maze.reader.cookies === 1);
    return isBarred ? "around" : "through";
  }
}
