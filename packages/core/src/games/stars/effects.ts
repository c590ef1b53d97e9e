import type { Effect } from "../../components/contact.ts";
import { emit } from "../../systems/announce.ts";
import { gainLife, hurt, isShielded } from "../../systems/lives.ts";
import { Car } from "./components.ts";
import { rules, tuning } from "./tuning.ts";

export const sting: Effect = (world, evilStar) => {
  if (isShielded(world)) emit(world, "shielded", evilStar);
  else emit(world, "evil-star", evilStar, -Math.abs(world.rule(rules.evilStarPoints)));
};

/** A car hits once. What the score cannot pay costs a life. */
export const runOver: Effect = (world, car) => {
  const { spent } = world.get(Car);
  if (spent[car]) return;
  spent[car] = 1;
  if (isShielded(world)) {
    emit(world, "shielded", car);
    return;
  }
  const cost = tuning.car.costPerLevel * world.level;
  const affordable = world.score >= cost;
  emit(world, "car-hit", car, -cost);
  if (!affordable) hurt(world, car);
};

export const explode: Effect = (world, bomb) => {
  emit(world, "explosion", bomb);
  if (isShielded(world)) emit(world, "shielded", bomb);
  else hurt(world, bomb);
};

export const bless: Effect = (world, moon) => {
  emit(world, "moon", moon, gainLife(world) ? 0 : tuning.moon.points);
};
