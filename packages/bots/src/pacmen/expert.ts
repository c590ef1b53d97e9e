import { Button, type Input } from "@tick-arcade/core";
import type { BotFactory } from "../bot.ts";
import { createBudget } from "../budget.ts";
import { followPlans } from "../plan-follower.ts";
import { atLevelStart, type PacmenGame } from "./maze.ts";
import { refute } from "./refute.ts";
import { search } from "./search.ts";

/** The budget, in ticks, for a plan that clears the level. */
const WHOLE_BUDGET = 600_000;
/** A short plan is safe for so many ticks, and only its first half is played. */
const SHORT_TICKS = 300;
const SHORT_BUDGET = 15_000;
/** With no safe play to be found, it stands for so many ticks and looks again. */
const RESIGNED_TICKS = 15;

/** The button must be up before it can be pressed. */
const RETRY: readonly Input[] = [{ buttons: 0 }, { buttons: Button.Retry }];

/**
 * Plans the whole level and plays the plan. When something puts it off the plan, it makes a short one, which
 * is cheap, and plans the whole again once that has gone well.
 */
export const pacmenExpert: BotFactory = (game) => {
  let level = 0;
  /** The tick at which the last plan runs out. */
  let dueTick = 0;
  /** Whole plans that were not found in this level. Each makes the next search wait longer. */
  let failures = 0;
  let nextWholeTick = 0;

  function plan(scratch: PacmenGame): readonly Input[] {
    const isNewLevel = scratch.level !== level;
    if (isNewLevel) [level, failures, nextWholeTick] = [scratch.level, 0, 0];
    if (isNewLevel || (scratch.tick >= dueTick && scratch.tick >= nextWholeTick)) {
      const start = scratch.snapshot();
      const isLost = refute(scratch) !== undefined;
      if (isLost && !refute(atLevelStart(scratch))) return RETRY;
      const whole = isLost ? undefined : search(scratch, createBudget(WHOLE_BUDGET));
      if (whole?.isReached) return whole.inputs;
      scratch.restore(start);
      nextWholeTick = scratch.tick + SHORT_TICKS * 2 ** failures++;
    }
    const { inputs, isReached } = search(scratch, createBudget(SHORT_BUDGET), { horizon: SHORT_TICKS });
    if (!isReached) nextWholeTick = Math.max(nextWholeTick, scratch.tick + SHORT_TICKS);
    return inputs.length > 0 ? inputs.slice(0, SHORT_TICKS / 2) : Array(RESIGNED_TICKS).fill({ buttons: 0 });
  }

  return followPlans(game, (scratch) => {
    const { tick } = scratch;
    const inputs = plan(scratch as PacmenGame);
    dueTick = tick + inputs.length;
    return inputs;
  });
};
