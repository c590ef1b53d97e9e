import { counterNamed, everything, kindsTagged } from "../games.ts";
import { GOODIES, type Goodie, POWER_OF } from "./goodies.ts";
import type { StateReader } from "./state-reader.ts";

/** A goodie is nearby if it can be caught within this many ticks, and before the goal could be reached. */
const NEARBY_TICKS = 45;
/** Another star is worth having once this share of the last one is left. */
const FADING_STAR = 0.6;

/** A goodie of those that she `mayTake` which is near, and would help against the enemies that are left. */
export function nearbyGoodie(reader: StateReader, mayTake: readonly Goodie[] = GOODIES): Goodie | undefined {
  const within = Math.min(NEARBY_TICKS, reader.ticksToGoal());
  const nearby = mayTake.find((goodie) => isWanted(reader, goodie) && reader.ticksToCatch(goodie) < within);
  return nearby && hasEnemies(reader) ? nearby : undefined;
}

function isWanted(reader: StateReader, goodie: Goodie): boolean {
  if (!reader.has(goodie)) return true;
  if (goodie !== "star") return false;
  const { seat, game } = reader;
  return (
    seat.read(counterNamed(game.definition, POWER_OF.star)) <
    FADING_STAR * Number(game.options.rules.starTicks)
  );
}

function hasEnemies({ seat: { world }, game }: StateReader): boolean {
  const enemies = kindsTagged(game.definition, "enemy");
  return world.query(everything).some((entity) => enemies.has(world.kindOf(entity)));
}
