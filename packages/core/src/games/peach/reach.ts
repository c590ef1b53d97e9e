import type { RuleValues } from "../../engine/rule.ts";
import { GROUND_DEPTH } from "../../systems/controls.ts";

/** How many pixels from Peach a tile can be, and still bear on her next tick under these rules. */
export function peachReach({ runSpeed, riseSpeed, fallSpeed }: RuleValues) {
  // She falls first, and then feels for ground to jump from.
  return { sideways: Number(runSpeed), up: Number(riseSpeed), down: Number(fallSpeed) + GROUND_DEPTH };
}
