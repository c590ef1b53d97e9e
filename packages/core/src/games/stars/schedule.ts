import type { System } from "../../engine/blueprint.ts";
import { prepared } from "../../engine/prepared.ts";
import type { World } from "../../engine/world.ts";
import { emit } from "../../systems/announce.ts";
import { somePlayer } from "../../systems/players.ts";
import { holds } from "../../systems/powers.ts";
import { spawn } from "../../systems/spawn.ts";
import { randomX } from "./chance.ts";
import { Angel, CandiesEarned, CandiesGiven, candies, Visit } from "./components.ts";
import { type DifficultyTable, difficultyOf } from "./difficulty.ts";
import * as kinds from "./kinds.ts";
import { rules } from "./rules.ts";
import { FIELD, LEVEL_COUNT, pixelsASecond, SIZES, seconds } from "./units.ts";

const { bomb, car, moon, candy } = SIZES;

export const raiseLevel: System = prepared("raiseLevel", (world) => {
  const levelTicks = world.rule(rules.levelSeconds);
  return () => {
    if (world.level >= LEVEL_COUNT || world.tick < world.level * levelTicks) return;
    world.level++;
    emit(world, "level-up", world.player);
  };
});

/** Bombs, cars and moons come by the clock. */
export const schedule: System<DifficultyTable> = prepared("schedule", (world) => {
  const { rule } = world;
  const warning = rule(rules.carWarningSeconds);
  const firstCar = rule(rules.firstCarSeconds);
  const carGap = rule(rules.carGapSeconds);
  const firstBomb = rule(rules.firstBombSeconds);
  const bombGap = rule(rules.bombGapSeconds);
  const firstMoon = rule(rules.firstMoonSeconds);
  const moonGap = rule(rules.moonGapSeconds);
  return () => {
    const { tick } = world;
    if (isDue(tick - firstCar + warning, carGap)) {
      emit(world, "car-warning", spawn(world, kinds.carWarning, 0, FIELD.ground));
    }
    if (isDue(tick - firstCar, carGap)) sendCar(world);
    if (isDue(tick - firstBomb, bombGap)) sendBomb(world);
    if (isDue(tick - firstMoon, moonGap)) sendMoon(world, (tick - firstMoon) / moonGap);
  };
});

/** Each multiple that the score has ever reached earns one candy, which waits its turn. */
export const offerCandy: System = prepared("offerCandy", (world) => {
  const everyPoints = world.rule(rules.candyEveryPoints);
  return () => {
    const earned = Math.max(world.read(CandiesEarned), Math.floor(world.score / everyPoints));
    world.write(CandiesEarned, earned);
    if (world.read(CandiesGiven) === earned || world.query(candies).length > 0) return;
    if (somePlayer(world, isAngel)) return;
    world.add(CandiesGiven, 1);
    emit(world, "candy-appears", spawn(world, kinds.candy, randomX(world, candy.width), FIELD.ground));
  };
});

function isAngel(world: World): boolean {
  return holds(world, Angel);
}

function isDue(sinceFirst: number, gap: number): boolean {
  return sinceFirst >= 0 && sinceFirst % gap === 0;
}

function sendCar(world: World<DifficultyTable>): void {
  const entity = spawn(world, kinds.car, -car.width, FIELD.ground);
  world.velocity.x[entity] = pixelsASecond(difficultyOf(world).carSpeed);
}

function sendBomb(world: World): void {
  const y = FIELD.ground + world.random(FIELD.height - FIELD.ground - bomb.height + 1);
  emit(world, "bomb-appears", spawn(world, kinds.bomb, randomX(world, bomb.width), y));
}

/** Moons come down above each girl in turn. `earlier` is how many came before. */
function sendMoon(world: World<DifficultyTable>, earlier: number): void {
  const { moonTravelSeconds, moonWaitSeconds } = difficultyOf(world);
  const girl = world.players[earlier % world.playerCount];
  const x = world.rule(rules.moonPlace) === "random" ? randomX(world, moon.width) : world.position.x[girl];
  const entity = spawn(world, kinds.moon, x, FIELD.height);
  world.get(Visit).travel[entity] = seconds(moonTravelSeconds);
  world.get(Visit).wait[entity] = seconds(moonWaitSeconds);
  emit(world, "moon-appears", entity);
}
