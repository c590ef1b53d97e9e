import { createRandom } from "@tick-arcade/core";

/** Each difficulty lasts this many levels, up to the hardest. */
const LEVELS_A_DIFFICULTY = 2;
const HARDEST = 5;

/** Which level an endless run with this seed meets at a number, from 1. */
export function recipeOfLevel(runSeed: number, number: number): { seed: number; difficulty: number } {
  const random = createRandom(runSeed);
  for (let earlier = 1; earlier < number; earlier++) random(1);
  return { seed: random(2 ** 32), difficulty: Math.min(Math.ceil(number / LEVELS_A_DIFFICULTY), HARDEST) };
}
