import { defineKind, type Entity, type World } from "../../../engine.ts";
import { warning } from "../moves.ts";
import { describeRoutine, routine } from "../routine.ts";
import { kit, rules } from "../rules.ts";
import { sees } from "../senses.ts";
import { pea, shoot } from "../shots.ts";
import { standing, stompable } from "./parts.ts";

const MOUTH_HEIGHT = 3 * kit.pixel;

function watch(world: World, self: Entity): string | undefined {
  return sees(world, self, world.rule(rules.podRange), world.rule(rules.noticeDistance)) ? "warn" : undefined;
}

function spit(world: World, self: Entity): void {
  shoot(world, self, pea, {
    across: world.body.facing[self] * world.rule(rules.peaSpeed),
    above: MOUTH_HEIGHT,
  });
}

export const pod = defineKind({
  name: "pod",
  label: "pea pod",
  char: "P",
  tags: ["enemy"],
  align: "bottom",
  help: "Swells, and spits a pea your way. You can land on it.",
  parts: [
    standing(14, 14),
    stompable,
    routine({
      idle: { during: watch },
      warn: warning(rules.warnSeconds, "rest"),
      rest: { begin: spit, lasts: rules.podRestSeconds, next: "idle" },
    }),
  ],
  describe: describeRoutine,
});
