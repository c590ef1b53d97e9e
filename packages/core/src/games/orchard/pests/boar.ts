import { defineKind, type Entity, type World } from "../../../engine.ts";
import { crashes, runAhead, warning } from "../moves.ts";
import { describeRoutine, routine } from "../routine.ts";
import { kit, rules } from "../rules.ts";
import { sees } from "../senses.ts";
import { standing, stompable } from "./parts.ts";

/** It notices only who is on its own ground, or a step from it. */
function watch(world: World, self: Entity): string | undefined {
  return sees(world, self, world.rule(rules.noticeDistance), kit.cell) ? "warn" : undefined;
}

export const boar = defineKind({
  name: "boar",
  char: "R",
  tags: ["enemy"],
  align: "bottom",
  help: "Paws the ground, then charges as far as a wall or an edge. You can land on it.",
  parts: [
    standing(16, 13),
    stompable,
    routine({
      idle: { during: watch },
      warn: warning(rules.warnSeconds, "charge"),
      charge: {
        begin: (world, self) => runAhead(world, self, world.rule(rules.boarSpeed)),
        during: (world, self) => (crashes(world, self) ? "dazed" : undefined),
      },
      dazed: { lasts: rules.boarDazedSeconds, next: "idle" },
    }),
  ],
  describe: describeRoutine,
});
