import { defineRule, platformer } from "../../engine.ts";

/** The shared platformer, whose rules are the first of this game's. */
export const kit = platformer();

const { cells, seconds, speed } = kit.units;

type Unit = { readonly unit: string; readonly scale?: number };
const rule = (value: number, unit: Unit, range: [number, number], description: string) =>
  defineRule(description, value, { ...unit, range, frozen: true });
const points = (value: number, what: string) =>
  rule(value, { unit: "points" }, [0, 100_000], `The score for ${what}`);

export const rules = {
  ...kit.game.rules,
  walkerSpeed: rule(2.25, speed, [0, 20], "How fast a beetle walks"),
  springHeight: rule(7.5, cells, [1, 32], "How high a spring throws"),
  liftSpeed: rule(3.75, speed, [0.25, 20], "How fast a lift moves"),
  liftRestSeconds: rule(0.6, seconds, [0, 10], "How long a lift waits at each end of its track"),
  crumbleSeconds: rule(0.45, seconds, [0.05, 10], "How long crumbling ground holds once it is stood on"),
  regrowSeconds: rule(2.5, seconds, [0.05, 600], "How long crumbled ground takes to come back"),
  fruitPerLife: rule(40, { unit: "fruit" }, [1, 10_000], "How much fruit wins back a lost life"),
  fruitPoints: points(10, "a fruit"),
  enemyPoints: points(100, "stomping an enemy"),
  goalPoints: points(1000, "reaching the goal"),
};
