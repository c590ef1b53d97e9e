import type { System } from "../../engine/blueprint.ts";
import { Button } from "../../engine/input.ts";
import type { World } from "../../engine/world.ts";
import { conclude } from "../../systems/level-flow.ts";
import { eachPlayer, forEachPlayer, isDown, somePlayer } from "../../systems/players.ts";
import { holds } from "../../systems/powers.ts";
import { Countdown, RetryAsked } from "./components.ts";
import { rules } from "./rules.ts";

/** A life lost in the last tick leaves that tick on the clock, so the time-out still comes. */
export const countdown: System = (world) => {
  const ticks = world.read(Countdown);
  if (ticks === 0 || (ticks === 1 && world.outcome === "died")) return;
  if (world.add(Countdown, -1) === 0) conclude(world, "time-up");
};

/** It takes every player who is up: the first to press waits a while for the other. */
export const retry = eachPlayer(function retry(world) {
  if (!(world.pressed & Button.Retry)) return;
  // The power is run down before the other's press is read, so it gets a tick more.
  world.write(RetryAsked, world.rule(rules.retrySeconds) + 1);
  if (somePlayer(world, hasNotAsked)) return;
  forEachPlayer(world, forgetAsking);
  conclude(world, "retry");
});

/** Whom one player's press of Retry waits for, from 0. */
export function retryWaitsFor(world: World): number | undefined {
  if (!somePlayer(world, hasAsked)) return undefined;
  let awaited: number | undefined;
  forEachPlayer(world, () => {
    if (hasNotAsked(world)) awaited = world.seat;
  });
  return awaited;
}

function hasAsked(world: World): boolean {
  return holds(world, RetryAsked);
}

function hasNotAsked(world: World): boolean {
  return !isDown(world, world.player) && !hasAsked(world);
}

function forgetAsking(world: World): void {
  world.write(RetryAsked, 0);
}
