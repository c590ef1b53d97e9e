import type { System } from "../../engine/blueprint.ts";
import { Button } from "../../engine/input.ts";
import { conclude } from "../../systems/level-flow.ts";
import { Countdown } from "./components.ts";

/** A life lost in the last tick leaves that tick on the clock, so the time-out still comes. */
export const countdown: System = (world) => {
  const ticks = world.read(Countdown);
  if (ticks === 0 || (ticks === 1 && world.outcome === "died")) return;
  if (world.add(Countdown, -1) === 0) conclude(world, "time-up");
};

export const retry: System = (world) => {
  if (world.pressed & Button.Retry) conclude(world, "retry");
};
