import { leaderOf, type World } from "../../engine.ts";
import { Fruit } from "./fruit.ts";
import { kit } from "./rules.ts";

/** What Orchard Run adds to `status`. */
export interface OrchardStatus {
  /** How much fruit has been picked in the run. */
  fruit: number;
  /** Ticks left in which the player cannot be hurt. */
  graceTicks: number;
  /** The player, from 0, whom a camera must keep in view. */
  leader: number;
}

export const status = (world: World): OrchardStatus => ({
  fruit: world.read(Fruit),
  graceTicks: world.read(kit.Grace),
  leader: world.players.indexOf(leaderOf(world)),
});
