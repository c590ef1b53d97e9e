import {
  announce,
  defineCounter,
  defineKind,
  despawn,
  emit,
  gainLife,
  onTouch,
  type TileEffect,
  takeTile,
} from "../../engine.ts";
import { kit, rules } from "./rules.ts";

/** How much has been picked in the run. */
export const Fruit = defineCounter("fruit");

const take = takeTile("fruit", rules.fruitPoints);

export const pickFruit: TileEffect = (world, player, cell) => {
  take(world, player, cell);
  const isBasketFull = world.add(Fruit, 1) % world.rule(rules.fruitPerLife) === 0;
  if (isBasketFull && gainLife(world)) emit(world, "extra-life", player);
};

export const goldenPear = defineKind({
  name: "pear",
  label: "golden pear",
  char: "*",
  tags: ["pickup"],
  align: "middle",
  help: (rule) =>
    `A rare fruit that grows off the main way. Worth ${rule.rarePoints}, and yours even if you fall.`,
  parts: [kit.sleeper(14, 16), onTouch(announce("rare", rules.rarePoints), despawn)],
});
