import { Jumper } from "../../components/controls.ts";
import { Gravity } from "../../components/gravity.ts";
import type { ReadRule } from "../../engine/rule.ts";
import { rules } from "./rules.ts";

/** Speeds of 1, 3, 5, ... halves of the pull add up to the height in half the jump's time. */
function jumpOf(rule: ReadRule): { pull: number; leap: number } {
  const halfJump = Math.round(rule(rules.jumpSeconds) / 2);
  const halfPull = Math.round(rule(rules.jumpHeight) / (halfJump * halfJump));
  // `| 0` keeps them small integers to V8, and so every game's gravity in integer arithmetic.
  return { pull: (2 * halfPull) | 0, leap: ((2 * halfJump + 1) * halfPull) | 0 };
}

/** The parts that give the girl's jump its height and its time. */
export const leaps = [
  Gravity.withRules((rule) => ({ pull: jumpOf(rule).pull, maxFall: jumpOf(rule).leap })),
  Jumper.withRules((rule) => {
    const { leap } = jumpOf(rule);
    return {
      launch(world, girl) {
        world.velocity.y[girl] = leap;
      },
    };
  }),
];
