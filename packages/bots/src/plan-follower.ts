import { Button, type Game, type Input } from "@tick-arcade/core";
import type { Bot } from "./bot.ts";
import { freshCopy } from "./games.ts";

/** Gives the next inputs for the state that `scratch` is in. It may step and restore `scratch` freely. */
export type Planner = (scratch: Game) => readonly Input[];

const NOTHING: Input = { buttons: 0 };
const CONFIRM: Input = { buttons: Button.Confirm };

/**
 * The bot that plays a planner's inputs. It plans again when they run out, or as soon as the game is not
 * in the state that they should have led to. It only ever reads the game that it is given.
 */
export function followPlans(game: Game, planner: Planner): Bot {
  const scratch = freshCopy(game);
  const now = game.snapshot();
  let plan: readonly Input[] = [];
  let position = 0;
  return {
    act(real) {
      if (real.phase !== "playing") return CONFIRM;
      if (position >= plan.length || real.hash() !== scratch.hash()) {
        scratch.restore(real.snapshot(now));
        plan = planner(scratch);
        position = 0;
        scratch.restore(now);
      }
      const input = plan[position++] ?? NOTHING;
      scratch.step(input);
      return input;
    },
  };
}
