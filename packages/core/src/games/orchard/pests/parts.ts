import { actor, Health, onTouch, stompOrHurt } from "../../../engine.ts";
import { kit, rules } from "../rules.ts";

export const stompable = [
  Health.withRules((rule) => ({ hits: 1, points: rule(rules.enemyPoints) })),
  onTouch(stompOrHurt),
];

/** A body of this size in pixels that stands on the ground. */
export const standing = (width: number, height: number) => [
  ...kit.sleeper(width, height, 0.1),
  ...actor(),
  kit.falls,
];
