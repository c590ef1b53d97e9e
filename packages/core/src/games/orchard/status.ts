import { leaderOf, takenOf, type World } from "../../engine.ts";
import { fightOf } from "./bosses/boss.ts";
import { Fruit, goldenPear } from "./fruit.ts";
import { kit } from "./rules.ts";

/** What Orchard Run adds to `status`. */
export interface OrchardStatus {
  /** How much fruit has been picked in the run. */
  fruit: number;
  /** For each rare fruit of the level, from left to right: whether it has been taken. */
  rare: boolean[];
  /** While a boss is awake: how many hits end it, and how many of those are left. */
  boss: { hits: number; left: number } | null;
  /** Ticks left in which the player cannot be hurt. */
  graceTicks: number;
  /** The player, from 0, whom a camera must keep in view. */
  leader: number;
}

export const status = (world: World): OrchardStatus => ({
  fruit: world.read(Fruit),
  rare: takenOf(world, goldenPear),
  boss: fightOf(world),
  graceTicks: world.read(kit.Grace),
  leader: world.players.indexOf(leaderOf(world)),
});
