import type { Snapshot } from "@tick-arcade/core";
import type { Budget } from "../budget.ts";
import { isCleared } from "../games.ts";
import type { Habits } from "./habits.ts";
import { type Maze, NO_CELL, WAYS } from "./maze.ts";
import { type Move, STAY, STAY_TICKS, type Walker } from "./walker.ts";

/** The most moves that one leg tries: in all, and in a row without coming nearer. */
const MOST_MOVES = 220;
const MOST_VAIN_MOVES = 8;
/** A cell nearer the goal is worth this many times the ticks that it takes: the search is greedy. */
const GREED = 2;
/** What going against his habit of dashing costs, in ticks. */
const ODD_DASH_COST = 20;
/** A way to the goal is taken unless another promises to cost this many ticks less. */
const GOOD_ENOUGH = 30;

/** Where a leg should get to. */
export interface Goal {
  /** How many cells from the goal a cell is; infinite for one to keep out of. */
  cellsLeft(cell: number): number;
  /** Asked after each move. */
  isMet(cell: number): boolean;
  /** Asked after each tick, if the leg may end in the middle of a move. */
  readonly isTouched?: (() => boolean) | undefined;
}

/** The goal of being alive so many ticks from now. */
export function lasting({ game, side }: Maze, ticks: number, isBarred: (cell: number) => boolean): Goal {
  const until = game.tick + ticks;
  return {
    cellsLeft: (cell) => (isBarred(cell) ? Number.POSITIVE_INFINITY : (until - game.tick) / side),
    isMet: () => game.tick >= until,
  };
}

interface Place {
  readonly before: Place | undefined;
  readonly move: Move | undefined;
  readonly state: Snapshot;
  readonly cell: number;
  readonly ticks: number;
  readonly cost: number;
}

/** A move that has not been played yet, so that a clear way costs no more than walking it. */
interface Option {
  readonly from: Place;
  readonly way: number;
  readonly dashes: boolean;
  readonly cost: number;
  readonly promise: number;
}

/** Finds short stretches of play past the demons: a best-first search over cells and time. */
export class Legs {
  readonly #maze: Maze;
  readonly #walker: Walker;
  readonly #budget: Budget;
  /** Reused from leg to leg. */
  readonly #states: Snapshot[] = [];

  constructor(maze: Maze, walker: Walker, budget: Budget) {
    this.#maze = maze;
    this.#walker = walker;
    this.#budget = budget;
  }

  /** The moves from the game's state to the goal, where it leaves the game. Or nothing. */
  find(goal: Goal, { hurried, caution, margin, patience }: Habits): Move[] | undefined {
    const { game, area } = this.#maze;
    const options: Option[] = [];
    const tried = new Set<number>();
    let places = 0;
    let nearest = Number.POSITIVE_INFINITY;
    let vainMoves = 0;
    let best: Place | undefined;
    const settle = (before: Place | undefined, move: Move | undefined, cell: number, cost: number) => {
      const state = game.snapshot(this.#states[places]);
      this.#states[places++] = state;
      if (goal.cellsLeft(cell) < nearest) [nearest, vainMoves] = [goal.cellsLeft(cell), 0];
      const ticks = (before?.ticks ?? 0) + (move?.buttons.length ?? 0);
      const place = { before, move, state, cell, ticks, cost };
      if (!before || !(isCleared(game) || goal.isMet(cell))) this.#offer(place, goal, hurried, options);
      else if (!best || cost < best.cost) best = place;
    };
    settle(undefined, undefined, this.#maze.here(), 0);
    for (
      let moves = 0;
      moves < MOST_MOVES && vainMoves < MOST_VAIN_MOVES * patience && !this.#budget.isSpent;
    ) {
      const option = options.pop();
      if (!option || (best && best.cost <= option.promise + GOOD_ENOUGH)) break;
      const { from, way, dashes } = option;
      const to = way === STAY ? from.cell : this.#maze.beside(from.cell, way);
      const situation = (Math.floor(from.ticks / STAY_TICKS) * area + to) * 2 + Number(dashes);
      if (tried.has(situation)) continue;
      tried.add(situation);
      moves++;
      vainMoves++;
      game.restore(from.state);
      const move = this.#walker.move(way, dashes, margin, goal.isTouched);
      if (!move) continue;
      settle(from, move, to, option.cost + move.buttons.length + move.scare * caution);
    }
    if (best) game.restore(best.state);
    return best && movesTo(best);
  }

  /** Adds the moves from a place to `options`, which stay sorted with the most promising last. */
  #offer(from: Place, goal: Goal, hurried: boolean, options: Option[]): void {
    const { canDash } = this.#maze.reader;
    const { cellTicks, dashSpeed, walkSpeed } = this.#maze.pace;
    for (let way = STAY; way < WAYS.length; way++) {
      const to = way === STAY ? from.cell : this.#maze.beside(from.cell, way);
      const cellsLeft = to === NO_CELL ? Number.POSITIVE_INFINITY : goal.cellsLeft(to);
      if (!Number.isFinite(cellsLeft)) continue;
      const habit = hurried && way !== STAY && dashSpeed > walkSpeed;
      for (let odd = 0; odd < (way !== STAY && canDash ? 2 : 1); odd++) {
        const dashes = odd ? !habit : habit;
        const cost = from.cost + odd * ODD_DASH_COST;
        const promise = cost + cellsLeft * cellTicks * GREED;
        let place = options.length;
        for (; place > 0 && options[place - 1].promise < promise; place--)
          options[place] = options[place - 1];
        options[place] = { from, way, dashes, cost, promise };
      }
    }
  }
}

function movesTo(last: Place): Move[] {
  const moves: Move[] = [];
  for (let place: Place | undefined = last; place?.move; place = place.before) moves.push(place.move);
  return moves.reverse();
}
