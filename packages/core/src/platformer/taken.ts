import { Sleeper } from "../components/placed.ts";
import type { LevelPlan } from "../engine/level-plan.ts";
import type { Prefab } from "../engine/prefab.ts";
import type { World } from "../engine/world.ts";
import { Mark, planOf } from "../systems/placements.ts";
import { sleepers } from "./waking.ts";

/** For each `Sleeper` of a kind that the level places, from left to right: whether it has been taken, or ended. */
export function takenOf(world: World, { name }: Prefab): boolean[] {
  const { placement } = world.get(Sleeper);
  const isInPlay = (number: number) =>
    world.query(sleepers).some((entity) => placement[entity] === number + 1 && world.isAlive(entity));
  return numbersOf(planOf(world), name).map(
    (number) => world.marks.cells[number] === Mark.Woken && !isInPlay(number),
  );
}

function numbersOf({ placements }: LevelPlan, name: string): number[] {
  const numbers: number[] = [];
  for (let number = 0; number < placements.length; number++) {
    if (placements[number].prefab.name === name) numbers.push(number);
  }
  return numbers.sort((a, b) => placements[a].column - placements[b].column);
}
