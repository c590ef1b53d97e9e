import type { Snapshot } from "@tick-arcade/core";
import type { Budget } from "../budget.ts";
import { type DoorNeeds, Errands } from "./errands.ts";
import { Flood } from "./flood.ts";
import type { Habits } from "./habits.ts";
import { type Goal, Legs, lasting } from "./legs.ts";
import type { Maze } from "./maze.ts";
import { ReachableCells } from "./reachable-cells.ts";
import { type Move, Walker } from "./walker.ts";

/** A far errand is run in legs of this many cells, so that no search grows large. */
const LEG_CELLS = 16;
/** He keeps to an errand that is farther than this without looking round, which would cover half the maze. */
const FAR_CELLS = 64;
/** With no errand to be run, he stays alive for this long and looks again. */
const HOLD_OUT_TICKS = 90;
/** So many cells of a flood cost as much as a tick. */
const CELLS_A_TICK = 12;

/** Plays a maze leg by leg. Each leg starts from the game's state and leaves the game at its end. */
export class Runner {
  readonly #maze: Maze;
  readonly #budget: Budget;
  readonly #breaksDoors: boolean;
  readonly #legs: Legs;
  readonly #errands: Errands;
  readonly #open: Flood;
  #start: Snapshot | undefined;
  /** The far errand that the last leg was part of, and when that leg ended. */
  #journey: { target: number; habits: Habits; tick: number } | undefined;

  constructor(maze: Maze, budget: Budget, breaksDoors: boolean) {
    this.#maze = maze;
    this.#budget = budget;
    this.#breaksDoors = breaksDoors;
    this.#legs = new Legs(maze, new Walker(maze, budget, breaksDoors), budget);
    this.#errands = new Errands(maze, breaksDoors);
    this.#open = new Flood(maze);
  }

  /** What the doors still demand, and whether the level may yet be won as far as they go. */
  survey(): DoorNeeds & { readonly isLost: boolean } {
    const maze = this.#maze;
    const here = this.#maze.here();
    const byKeys = new ReachableCells(maze, here, false);
    const needsSuper = byKeys.lostCookies().length > 0;
    const isLost = needsSuper && new ReachableCells(maze, here, this.#breaksDoors).lostCookies().length > 0;
    this.#open.run(here, (cell) => (maze.tileAt(cell) === "door" ? "around" : "through"));
    const needsDoors = maze.find("cookie").some((cell) => !Number.isFinite(this.#open.stepsTo(cell)));
    this.#budget.spend((maze.area * (needsSuper ? 5 : 3)) / CELLS_A_TICK);
    return { byKeys, needsSuper, needsDoors, isLost };
  }

  /** The moves that run the best errand that can be run, or a leg of it. */
  runErrand(doorNeeds: DoorNeeds, habits: Habits): Move[] | undefined {
    const { game } = this.#maze;
    const here = this.#maze.here();
    this.#start = game.snapshot(this.#start);
    for (const target of this.#targets(here, doorNeeds, habits)) {
      const moves = this.#legs.find(this.#fetch(target, here), habits);
      const isFar = moves && this.#errands.guide.stepsTo(this.#maze.here()) > FAR_CELLS;
      this.#journey = isFar ? { target, habits, tick: game.tick } : undefined;
      if (moves) return moves;
      game.restore(this.#start);
    }
    return undefined;
  }

  /** The moves that keep him alive for a while. */
  holdOut(habits: Habits): Move[] | undefined {
    const maze = this.#maze;
    const goal = lasting(maze, HOLD_OUT_TICKS, (cell) => maze.tileAt(cell) === "door");
    return this.#legs.find(goal, { ...habits, hurried: false });
  }

  /** The errands to try, each with the guide set for it. */
  *#targets(here: number, doorNeeds: DoorNeeds, habits: Habits): Generator<number> {
    const journey = this.#journey;
    if (journey?.habits === habits && journey.tick === this.#maze.game.tick) yield journey.target;
    for (const target of this.#errands.choose(here, doorNeeds, habits)) {
      this.#errands.guideTo(target, here);
      if (this.#budget.spend(this.#errands.work / CELLS_A_TICK)) yield target;
    }
  }

  #fetch(target: number, here: number): Goal {
    const { guide } = this.#errands;
    const nearEnough = guide.stepsTo(here) - LEG_CELLS;
    const isTaken = () => this.#maze.tileAt(target) === "floor";
    return {
      cellsLeft: (cell) => guide.stepsTo(cell),
      isMet: (cell) => isTaken() || (nearEnough > 0 && guide.stepsTo(cell) <= nearEnough),
      // With nothing to go on to, he turns back the moment that he has it.
      isTouched: this.#errands.cookiesBeside(target) === 0 ? isTaken : undefined,
    };
  }
}
