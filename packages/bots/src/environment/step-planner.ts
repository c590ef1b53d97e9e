import type { Game, Snapshot } from "@tick-arcade/core";
import { freshCopy, isCleared } from "../games.ts";
import { generalist } from "../general/index.ts";
import { Seat } from "../seat.ts";
import type { Steps } from "../specialist.ts";
import { specialistOf } from "../specialists.ts";

/** The wait after a search has failed. It doubles each time. */
const FIRST_REST_SECONDS = 1;

/** Finds and follows a win of the level in play, for a player who holds each set of buttons for a whole step. */
export class StepPlanner {
  /** Its game is kept in the state that the plan should have led to. */
  private readonly seat: Seat;
  private readonly steps: Steps;
  /** The buttons of each step that is left, the next one last. */
  private plan: number[] = [];
  private rest = { level: 0, lives: 0, until: 0, seconds: 0 };

  constructor(game: Game, steps: Steps) {
    this.seat = new Seat(freshCopy(game));
    this.steps = steps;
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
    for (let tick = 0; tick < this.steps.ticks && game.phase === "playing"; tick++) this.seat.press(buttons);
    return game.lives >= lives;
  }

  /** A learner's own action often changes little, and to try the plan costs far less than a search. */
  private stillWins(now: Snapshot): boolean {
    this.seat.game.restore(now);
    return this.plan.toReversed().every((buttons) => this.hold(buttons)) && isCleared(this.seat.game);
  }

  private planFrom(now: Snapshot): number[] {
    const { seat, steps, rest } = this;
    const { game } = seat;
    const { definition } = game;
    const { winInSteps } = specialistOf(definition) ?? generalist;
    game.restore(now);
    const { level, lives, tick } = game;
    const hasFailedHere = level === rest.level && lives === rest.lives;
    if (!winInSteps || (hasFailedHere && tick < rest.until)) return [];

    const win = winInSteps(seat, steps);
    if (win) return win.reverse();
    const seconds = hasFailedHere ? 2 * rest.seconds : FIRST_REST_SECONDS;
    this.rest = { level, lives, until: tick + seconds * definition.ticksPerSecond, seconds };
    return [];
  }
}
