import { defineKind, type Entity, type World } from "../../../engine.ts";
import { runAhead, warning } from "../moves.ts";
import { describeRoutine, routine } from "../routine.ts";
import { kit, rules } from "../rules.ts";
import { faceQuarry, isSafeAhead, sees, wayDown } from "../senses.ts";
import { conker, drop } from "../shots.ts";
import { standing, stompable } from "./parts.ts";

function isOver(world: World, self: Entity, across: number): boolean {
  return wayDown(world, self) > 0 && sees(world, self, across, 0, world.rule(rules.noticeDistance));
}

function watch(world: World, self: Entity): string | undefined {
  return isOver(world, self, world.rule(rules.noticeDistance)) ? "walk" : undefined;
}

/** It runs along its branch until it is over the player, or can get no nearer. */
function stalk(world: World, self: Entity): string | undefined {
  const isStuck = world.velocity.x[self] === 0 || !isSafeAhead(world, self);
  return isStuck || isOver(world, self, kit.cell >> 2) ? "warn" : undefined;
}

function setOff(world: World, self: Entity): void {
  faceQuarry(world, self);
  runAhead(world, self, world.rule(rules.squirrelSpeed));
}

export const squirrel = defineKind({
  name: "squirrel",
  char: "Q",
  tags: ["enemy"],
  align: "bottom",
  help: "Runs along its ledge, and drops conkers on whoever is below. You can land on it.",
  parts: [
    standing(14, 14),
    stompable,
    routine({
      idle: { during: watch },
      walk: { begin: setOff, during: stalk },
      warn: warning(rules.warnSeconds, "rest"),
      rest: {
        begin: (world, self) => drop(world, self, conker),
        lasts: rules.squirrelRestSeconds,
        next: "idle",
      },
    }),
  ],
  describe: describeRoutine,
});
