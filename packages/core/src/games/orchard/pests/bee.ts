import { defineKind, Health, isRecovering, moves, onTouch, Path, stompOrHurt } from "../../../engine.ts";
import { kit, rules } from "../rules.ts";

/** No stomp ends it, so a way that is made of bees is there for a second try, and for a partner. */
export const bee = defineKind({
  name: "bee",
  label: "bumblebee",
  char: "B",
  tags: ["enemy"],
  align: "middle",
  help: "Hovers, or flies along a track. Its sides sting, but you can bounce on its back as often as you like.",
  parts: [
    kit.sleeper(18, 12),
    moves(),
    Path.withRules((rule) => ({ track: "track", speed: rule(rules.beeSpeed), restTicks: 0 })),
    Health.withRules((rule) => ({
      hits: Number.POSITIVE_INFINITY,
      recoveryTicks: rule(rules.beeDazedSeconds),
    })),
    onTouch(stompOrHurt),
  ],
  describe(world, self, view) {
    view.state = isRecovering(world, self) ? "dazed" : "fly";
  },
});
