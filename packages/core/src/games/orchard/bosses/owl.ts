import { actor, type Entity, emit, type World } from "../../../engine.ts";
import { crashes, halt, hasLanded, runAhead, warning } from "../moves.ts";
import { Routine } from "../routine.ts";
import { kit, rules } from "../rules.ts";
import { faceQuarry, wayAcross } from "../senses.ts";
import { drop, icicle } from "../shots.ts";
import { defineBoss, hurried, phaseOf, sendTremors } from "./boss.ts";

const WING_TIP = 28 * kit.pixel;

/** Back to the height that she woke at, or as near as a roof lets her. */
function rise(world: World, self: Entity): string | undefined {
  const { home, age } = world.get(Routine);
  const left = home[self] - world.position.y[self];
  const isStopped = age[self] > 1 && world.velocity.y[self] === 0;
  world.velocity.y[self] = Math.min(left, world.rule(rules.owlSpeed));
  return left <= 0 || isStopped ? "fly" : undefined;
}

/** She keeps over the player, and sheds icicles once, then twice, then three times. */
function hover(world: World, self: Entity): undefined {
  const speed = hurried(world, self, rules.owlSpeed);
  const across = wayAcross(world, self);
  world.velocity.x[self] = Math.min(Math.max(across, -speed), speed);
  if (Math.abs(across) > kit.cell) faceQuarry(world, self);
  const period = Math.ceil(world.rule(rules.owlHoverSeconds) / (phaseOf(world, self) + 2));
  const age = world.get(Routine).age[self];
  if (age % period > 0 || age >= world.rule(rules.owlHoverSeconds)) return;
  for (const aside of [-WING_TIP, WING_TIP]) drop(world, self, icicle, { aside });
}

/** From the second phase her landing sends tremors, and in the last she goes on to skim the ground. */
function dive(world: World, self: Entity): string | undefined {
  if (world.position.y[self] < kit.cell) return "rise";
  if (!hasLanded(world, self)) return undefined;
  const phase = phaseOf(world, self);
  emit(world, "crash", self);
  if (phase >= 1) sendTremors(world, self);
  return phase === 2 ? "crouch" : "dazed";
}

function plunge(world: World, self: Entity): void {
  world.velocity.y[self] = -world.rule(rules.owlDiveSpeed);
}

export const owl = defineBoss({
  name: "owl",
  label: "Frost Owl",
  char: "U",
  help: "Follows you from above, sheds icicles, and dives. Land on her while she is stuck in the snow.",
  parts: [kit.sleeper(26, 24, 0.1), actor()],
  hits: rules.owlHits,
  attack: {
    rise: { during: rise },
    fly: { begin: halt, during: hover, lasts: rules.owlHoverSeconds, next: "warn" },
    warn: warning(rules.bossWarnSeconds, "dive"),
    dive: { begin: plunge, during: dive },
    crouch: warning(rules.bossWarnSeconds, "charge"),
    charge: {
      begin: (world, self) => runAhead(world, self, hurried(world, self, rules.owlSkimSpeed)),
      during: (world, self) => (crashes(world, self) ? "dazed" : undefined),
    },
  },
});
