import { defineKind, type Entity, type World } from "../../../engine.ts";
import { halt, hasLanded, leapBy, warning } from "../moves.ts";
import { describeRoutine, routine } from "../routine.ts";
import { rules } from "../rules.ts";
import { sees } from "../senses.ts";
import { standing, stompable } from "./parts.ts";

function watch(world: World, self: Entity): string | undefined {
  const sight = world.rule(rules.noticeDistance);
  return sees(world, self, sight, sight) ? "warn" : undefined;
}

function hop(world: World, self: Entity): void {
  const across = world.body.facing[self] * world.rule(rules.frogHopLength);
  leapBy(world, self, across, world.rule(rules.frogHopHeight));
}

export const frog = defineKind({
  name: "frog",
  char: "J",
  tags: ["enemy"],
  align: "bottom",
  help: "Crouches, and hops at you. Run under it, or land on it.",
  parts: [
    standing(14, 12),
    stompable,
    routine({
      idle: { during: watch },
      warn: warning(rules.warnSeconds, "jump"),
      jump: { begin: hop, during: (world, self) => (hasLanded(world, self) ? "rest" : undefined) },
      rest: { begin: halt, lasts: rules.frogRestSeconds, next: "idle" },
    }),
  ],
  describe: describeRoutine,
});
