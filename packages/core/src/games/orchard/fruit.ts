import { defineCounter, emit, gainLife, type TileEffect, takeTile } from "../../engine.ts";
import { rules } from "./rules.ts";

/** How much has been picked in the run. */
export const Fruit = defineCounter("fruit");

const take = takeTile("fruit", rules.fruitPoints);

export const pickFruit: TileEffect = (world, player, cell) => {
  take(world, player, cell);
  const isBasketFull = world.add(Fruit, 1) % world.rule(rules.fruitPerLife) === 0;
  if (isBasketFull && gainLife(world)) emit(world, "extra-life", player);
};
