import type { Game } from "@tick-arcade/core";
import type { Bot } from "../bot.ts";
import { expert } from "../expert.ts";
import { freshCopy, isCleared } from "../games.ts";
import type { Actions } from "./actions.ts";
import { StepPlanner } from "./step-planner.ts";
import { playerColumn, playerRow } from "./viewport.ts";

/** Where a step leaves the player, in tiles, and how that ends. */
interface Outcome {
  readonly column: number;
  readonly row: number;
  readonly isHurt: boolean;
  readonly isCleared: boolean;
}

/**
 * Gives the expert's action in one episode. The expert chooses at every tick, and an action is held for a whole step.
 * So a win is planned in whole steps. Where none is found, the expert plays the step in a copy of the game, and the
 * action that ends nearest to where it did is taken.
 */
export class Teacher {
  private readonly game: Game;
  private readonly scratch: Game;
  private readonly bot: Bot;
  private readonly planner: StepPlanner | undefined;
  private readonly actions: Actions;
  private readonly frameSkip: number;
  /** The last answer, and `game.changes` then: a bot that is asked twice about a tick plans again. */
  private answer = { changes: -1, action: 0 };

  constructor(game: Game, actions: Actions, frameSkip: number) {
    this.game = game;
    this.scratch = freshCopy(game);
    this.bot = expert(this.scratch);
    this.planner =
      frameSkip > 1
        ? new StepPlanner(this.scratch, { buttons: actions.space.buttons, ticks: frameSkip })
        : undefined;
    this.actions = actions;
    this.frameSkip = frameSkip;
  }

  action(): number {
    const { changes } = this.game;
    if (this.answer.changes !== changes) this.answer = { changes, action: this.choose() };
    return this.answer.action;
  }

  private choose(): number {
    const { scratch, actions, frameSkip } = this;
    const now = this.game.snapshot();
    const planned = this.planner?.buttonsAt(now);
    if (planned !== undefined) return actions.space.buttons.indexOf(planned);

    const play = (step: () => void): Outcome => {
      scratch.restore(now);
      const { lives } = scratch;
      for (let tick = 0; tick < frameSkip && scratch.phase === "playing"; tick++) step();
      const isHurt = scratch.lives < lives;
      return {
        column: playerColumn(scratch),
        row: playerRow(scratch),
        isHurt,
        isCleared: isCleared(scratch),
      };
    };
    const wishes: number[] = [];
    const aim = play(() => {
      const input = this.bot.act(scratch);
      wishes.push(actions.space.actionOf(input));
      scratch.step(input);
    });
    if (wishes.every((wish) => wish === wishes[0])) return wishes[0];

    // A click is made at one tick only, and goes with whichever buttons are held.
    const sets = actions.space.buttons.length;
    const click = sets * Math.floor(Math.max(...wishes) / sets);
    const choices = [...new Set([...wishes.map((wish) => wish % sets), ...Array(sets).keys()])];
    const misses = choices.map((set) =>
      missOf(
        play(() => scratch.step(actions.inputOf(set + click, scratch))),
        aim,
      ),
    );
    return click + choices[misses.indexOf(Math.min(...misses))];
  }
}

function missOf(outcome: Outcome, aim: Outcome): number {
  if (outcome.isCleared) return -1;
  if (outcome.isHurt && !aim.isHurt) return Number.POSITIVE_INFINITY;
  return Math.abs(outcome.column - aim.column) + Math.abs(outcome.row - aim.row);
}
