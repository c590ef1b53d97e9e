import type { Effect } from "../components/contact.ts";
import { builtInComponent } from "../engine/component.ts";
import type { Describe } from "../engine/prefab.ts";
import { emit } from "../systems/announce.ts";
import { launch } from "./leap.ts";

/** Throws whoever lands on it or walks into it up to `height`. It shows that until the tick `sprungUntil`. */
export const Spring = builtInComponent<{ readonly height: number }, "sprungUntil">(
  "spring",
  ["sprungUntil"],
  {
    whole: ["height"],
  },
);

const SPRUNG_TICKS = 12;

/** The effect of a `Spring`. */
export const springUp: Effect = (world, spring, other) => {
  if (world.velocity.y[other] > 0) return;
  const { sprungUntil, spec } = world.get(Spring);
  launch(world, other, spec[spring].height);
  sprungUntil[spring] = world.tick + SPRUNG_TICKS;
  emit(world, "spring", spring);
};

/** Describes a spring as "sprung" just after a throw, with the ticks left of that as its `timer`. */
export const describeSpring: Describe = (world, spring, view) => {
  view.timer = Math.max(world.get(Spring).sprungUntil[spring] - world.tick, 0);
  if (view.timer > 0) view.state = "sprung";
};
