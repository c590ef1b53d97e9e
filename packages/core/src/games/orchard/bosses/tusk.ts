import type { Entity, World } from "../../../engine.ts";
import { crashes, runAhead, warning } from "../moves.ts";
import { standing } from "../pests/parts.ts";
import { rules } from "../rules.ts";
import { defineBoss, hasMade, hurried, phaseOf, shakeDownConker } from "./boss.ts";

/** One charge, then two, then three that each shake a conker down. */
function charge(world: World, self: Entity): string | undefined {
  if (!crashes(world, self)) return undefined;
  const phase = phaseOf(world, self);
  if (phase === 2) shakeDownConker(world, self);
  return hasMade(world, self, phase + 1) ? "dazed" : "warn";
}

export const tusk = defineBoss({
  name: "tusk",
  label: "Old Tusk",
  char: "T",
  help: "Paws the ground and charges. Jump over him, and land on him once a crash has dazed him.",
  parts: [standing(30, 22)],
  hits: rules.tuskHits,
  attack: {
    warn: warning(rules.bossWarnSeconds, "charge"),
    charge: {
      begin: (world, self) => runAhead(world, self, hurried(world, self, rules.tuskSpeed)),
      during: charge,
    },
  },
});
