import type { System } from "../../engine/blueprint.ts";
import type { World } from "../../engine/world.ts";
import { emit } from "../../systems/announce.ts";
import { holds } from "../../systems/powers.ts";
import { spawn } from "../../systems/spawn.ts";
import { randomX } from "./chance.ts";
import { Angel, CandiesEarned, CandiesGiven, candies, Visit } from "./components.ts";
import { type DifficultyTable, difficultyOf } from "./difficulty.ts";
import * as prefab from "./prefabs.ts";
import { pixelsASecond, seconds, tuning } from "./tuning.ts";

const { field, levels, bomb, car, moon, candy } = tuning;

export const raiseLevel: System = (world) => {
  if (world.level >= levels.count || world.tick < world.level * levels.ticks) return;
  world.level++;
  emit(world, "level-up", world.player);
};

/** Bombs, cars and moons come by the clock. */
export const schedule: System<DifficultyTable> = (world) => {
  const { tick } = world;
  if (isDue(tick + car.warning, car))
    emit(world, "car-warning", spawn(world, prefab.carWarning, 0, field.ground));
  if (isDue(tick, car)) sendCar(world);
  if (isDue(tick, bomb)) sendBomb(world);
  if (isDue(tick, moon)) sendMoon(world);
};

/** Each multiple that the score has ever reached earns one candy, which waits its turn. */
export const offerCandy: System = (world) => {
  const earned = Math.max(world.read(CandiesEarned), Math.floor(world.score / candy.everyPoints));
  world.write(CandiesEarned, earned);
  if (world.read(CandiesGiven) === earned || holds(world, Angel) || world.query(candies).length > 0) return;
  world.add(CandiesGiven, 1);
  emit(world, "candy-appears", spawn(world, prefab.candy, randomX(world, candy.width), field.ground));
};

function isDue(tick: number, { first, every }: { first: number; every: number }): boolean {
  return tick >= first && (tick - first) % every === 0;
}

function sendCar(world: World<DifficultyTable>): void {
  const entity = spawn(world, prefab.car, -car.width, field.ground);
  world.velocity.x[entity] = pixelsASecond(difficultyOf(world).carSpeed);
}

function sendBomb(world: World): void {
  const y = field.ground + world.random(field.height - field.ground - bomb.height + 1);
  emit(world, "bomb-appears", spawn(world, prefab.bomb, randomX(world, bomb.width), y));
}

function sendMoon(world: World<DifficultyTable>): void {
  const { moonTravelSeconds, moonWaitSeconds } = difficultyOf(world);
  const entity = spawn(world, prefab.moon, randomX(world, moon.width), field.height);
  world.get(Visit).travel[entity] = seconds(moonTravelSeconds);
  world.get(Visit).wait[entity] = seconds(moonWaitSeconds);
  emit(world, "moon-appears", entity);
}
