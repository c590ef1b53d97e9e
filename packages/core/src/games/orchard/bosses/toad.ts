import { type Entity, emit, type World } from "../../../engine.ts";
import { hasLanded, leapBy, warning } from "../moves.ts";
import { standing } from "../pests/parts.ts";
import { rules } from "../rules.ts";
import { wayAcross } from "../senses.ts";
import { defineBoss, hasMade, phaseOf, sendTremors, shakeDownConker } from "./boss.ts";

function pounce(world: World, self: Entity): void {
  const reach = world.rule(rules.noticeDistance);
  const across = Math.min(Math.max(wayAcross(world, self), -reach), reach);
  leapBy(world, self, across, world.rule(rules.toadLeapHeight));
}

/** Two leaps; then three that send tremors; then four that shake conkers down as well. */
function land(world: World, self: Entity): string | undefined {
  if (!hasLanded(world, self)) return undefined;
  const phase = phaseOf(world, self);
  emit(world, "crash", self);
  if (phase >= 1) sendTremors(world, self);
  if (phase === 2) shakeDownConker(world, self);
  return hasMade(world, self, phase + 2) ? "dazed" : "warn";
}

export const toad = defineBoss({
  name: "toad",
  label: "Thorn Toad",
  char: "K",
  help: "Crouches, and leaps to where you stand. Land on him once he is out of breath.",
  parts: [standing(30, 22)],
  hits: rules.toadHits,
  attack: {
    warn: warning(rules.bossWarnSeconds, "jump"),
    jump: { begin: pounce, during: land },
  },
});
