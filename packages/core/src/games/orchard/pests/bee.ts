import {
  damage,
  defineKind,
  type Effect,
  emit,
  Health,
  hurt,
  isRecovering,
  launch,
  moves,
  onTouch,
  Path,
} from "../../../engine.ts";
import { kit, rules } from "../rules.ts";

/** It is all that holds her up, so any touch on her way down counts as a landing. */
const meet: Effect = (world, self, player) => {
  if (world.velocity.y[player] < 0) {
    launch(world, player, world.rule(rules.bounceHeight), true);
    emit(world, "stomp", player);
    damage(world, self, player);
  } else if (!isRecovering(world, self)) hurt(world, self);
};

/** No stomp ends it, so a way that is made of bees is there for a second try, and for a partner. */
export const bee = defineKind({
  name: "bee",
  label: "bumblebee",
  char: "B",
  tags: ["enemy"],
  align: "middle",
  help: "Hovers, or flies along a track. It stings if you run or jump into it. Fall on it, and you bounce.",
  parts: [
    kit.sleeper(22, 12),
    moves(),
    Path.withRules((rule) => ({ track: "track", speed: rule(rules.beeSpeed), restTicks: 0 })),
    Health.withRules((rule) => ({
      hits: Number.POSITIVE_INFINITY,
      recoveryTicks: rule(rules.beeDazedSeconds),
    })),
    onTouch(meet),
  ],
  describe(world, self, view) {
    view.state = isRecovering(world, self) ? "dazed" : "fly";
  },
});
