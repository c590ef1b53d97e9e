import { defineKind, type Entity, moves, type World } from "../../../engine.ts";
import { halt, warning } from "../moves.ts";
import { describeRoutine, routine } from "../routine.ts";
import { kit, rules } from "../rules.ts";
import { sees, wayAcross, wayDown } from "../senses.ts";
import { Flying } from "../shots.ts";
import { stompable } from "./parts.ts";

function watch(world: World, self: Entity): string | undefined {
  const reach = world.rule(rules.crowReach);
  return sees(world, self, reach, 0, reach) ? "warn" : undefined;
}

/** It makes for where the player is as the swoop begins, or as near to that as it reaches. */
function swoop(world: World, self: Entity): void {
  const [reach, ticks] = [world.rule(rules.crowReach), world.rule(rules.swoopSeconds)];
  const speedFor = (way: number) => Math.min(Math.max(way, -reach), reach) / ticks;
  world.velocity.x[self] = speedFor(wayAcross(world, self));
  world.velocity.y[self] = speedFor(-wayDown(world, self));
}

function turnHome(world: World, self: Entity): void {
  world.velocity.x[self] *= -1;
  world.velocity.y[self] *= -1;
  world.body.facing[self] *= -1;
}

export const crow = defineKind({
  name: "crow",
  char: "V",
  tags: ["enemy"],
  align: "bottom",
  help: "Caws, swoops at where you are, and flies back. You can land on it.",
  parts: [
    kit.sleeper(14, 12, 0.1),
    moves(),
    Flying.with(),
    stompable,
    routine({
      idle: { during: watch },
      warn: warning(rules.warnSeconds, "swoop"),
      swoop: { begin: swoop, lasts: rules.swoopSeconds, next: "fly" },
      fly: { begin: turnHome, lasts: rules.swoopSeconds, next: "rest" },
      rest: { begin: halt, lasts: rules.crowRestSeconds, next: "idle" },
    }),
  ],
  describe: describeRoutine,
});
