import type { Game, Snapshot } from "@tick-arcade/core";
import { createBudget } from "../budget.ts";
import { freshCopy, isCleared } from "../games.ts";
import { generalist } from "../general/index.ts";
import { levelMapOf } from "../general/level-map.ts";
import { inStrides, movesFor } from "../general/moves.ts";
import { BRISK, search } from "../general/search.ts";
import { StateReader } from "../general/state-reader.ts";
import { Seat } from "../seat.ts";
import { specialistOf } from "../specialists.ts";

/** What one search may simulate. */
const BUDGET_TICKS = 1_000_000;
/** The wait after a search has failed. It doubles each time. */
const FIRST_REST_SECONDS = 1;

/** Finds and follows a win of the level in play, for a player who holds each set of buttons for a whole step. */
export class StepPlanner {
  /** Its game is kept in the state that the plan should have led to. */
  private readonly seat: Seat;
  private readonly sets: readonly number[];
  private readonly stride: number;
  /** The buttons of each step that is left, the next one last. */
  private plan: number[] = [];
  private rest = { level: 0, lives: 0, until: 0, seconds: 0 };

  constructor(game: Game, sets: readonly number[], stride: number) {
    this.seat = new Seat(freshCopy(game));
    this.sets = sets;
    this.stride = stride;
  }

  /** What to hold for the next step, or undefined if no win is known. */
  buttonsAt(now: Snapshot): number | undefined {
    const { game } = this.seat;
    const isOnPlan = this.plan.length > 0 && (game.isAt(now) || this.stillWins(now));
    if (!isOnPlan) this.plan = this.planFrom(now);
    game.restore(now);
    const buttons = this.plan.pop();
    if (buttons !== undefined) this.hold(buttons);
    return buttons;
  }

  /** Plays a step, and tells whether it was lived through. */
  private hold(buttons: number): boolean {
    const { game } = this.seat;
    const { lives } = game;
    for (let tick = 0; tick < this.stride && game.phase === "playing"; tick++) this.seat.press(buttons);
    return game.lives >= lives;
  }

  /** A learner's own action often changes little, and to try the plan costs far less than a search. */
  private stillWins(now: Snapshot): boolean {
    this.seat.game.restore(now);
    return this.plan.toReversed().every((buttons) => this.hold(buttons)) && isCleared(this.seat.game);
  }

  private planFrom(now: Snapshot): number[] {
    const { seat, stride, rest } = this;
    const { game } = seat;
    const { definition } = game;
    const { ways } = specialistOf(definition) ?? generalist;
    game.restore(now);
    const { level, lives, tick } = game;
    const hasFailedHere = level === rest.level && lives === rest.lives;
    if (!ways || (hasFailedHere && tick < rest.until)) return [];

    const player = new StateReader(seat, levelMapOf(game));
    const moves = inStrides(movesFor(player), stride, this.sets);
    for (const way of ways(game)) {
      const budget = createBudget(BUDGET_TICKS);
      const route = search(player, way(player, budget), budget, BRISK, moves);
      if (route) return route.filter((_, at) => at % stride === 0).reverse();
      game.restore(now);
    }
    const seconds = hasFailedHere ? 2 * rest.seconds : FIRST_REST_SECONDS;
    this.rest = { level, lives, until: tick + seconds * definition.ticksPerSecond, seconds };
    return [];
  }
}
