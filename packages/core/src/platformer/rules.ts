import { numberRule } from "../engine/rule.ts";
import { rescueRules } from "../systems/rescue.ts";

/** The units that a platformer's rules are given in, for a cell of so many sub-pixels. */
export function platformerUnits(cellSize: number, ticksPerSecond: number) {
  return {
    cells: { unit: "cells", scale: cellSize },
    seconds: { unit: "seconds", scale: ticksPerSecond },
    speed: { unit: "cells a second", scale: cellSize / ticksPerSecond },
    pull: { unit: "cells a second squared", scale: cellSize / (ticksPerSecond * ticksPerSecond) },
  };
}

const PERCENT = { unit: "percent" };
const WHOLE_CELLS = { unit: "cells" };

/** Every number of a platformer's feel. */
export function platformerRules({ cells, seconds, speed, pull }: ReturnType<typeof platformerUnits>) {
  return {
    runSpeed: numberRule(9.5, speed, [1, 30], "The player's top speed"),
    speedUpSeconds: numberRule(0.15, seconds, [0, 5], "How long the player takes to reach top speed"),
    slowDownSeconds: numberRule(0.12, seconds, [0, 5], "How long the player takes to stop from top speed"),
    skidSeconds: numberRule(0.1, seconds, [0, 5], "How long that takes with the other way held"),
    airControlPercent: numberRule(75, PERCENT, [0, 100], "How well the player steers in the air"),
    gravity: numberRule(66, pull, [10, 300], "How hard things are pulled down"),
    fallSpeed: numberRule(20, speed, [2, 40], "The fastest that anything falls"),
    jumpHeight: numberRule(4.2, cells, [0.5, 16], "How high a held jump goes"),
    bounceHeight: numberRule(4.2, cells, [0.5, 16], "How high a stomp bounces the player, with Jump held"),
    releaseGravityPercent: numberRule(
      300,
      PERCENT,
      [100, 1000],
      "Gravity on the way up, once Jump is let go",
    ),
    hangGravityPercent: numberRule(50, PERCENT, [10, 100], "Gravity at the top of a held jump"),
    fallGravityPercent: numberRule(135, PERCENT, [100, 400], "The player's gravity on the way down"),
    hangSpeed: numberRule(2.5, speed, [0, 10], "The speed below which a jump is at its top"),
    coyoteSeconds: numberRule(0.1, seconds, [0, 1], "How long after an edge a jump still works"),
    jumpBufferSeconds: numberRule(0.1, seconds, [0, 1], "How long before landing a press of Jump counts"),
    cornerSlip: numberRule(0.25, cells, [0, 0.5], "How much of a corner the player slides past"),
    respawnSeconds: numberRule(0.6, seconds, [0, 5], "The pause after a lost life"),
    wakeColumns: numberRule(32, WHOLE_CELLS, [4, 2048], "How far to each side of a player things wake"),
    wakeRows: numberRule(24, WHOLE_CELLS, [4, 256], "How far above and below a player things wake"),
    sightWidth: numberRule(26, cells, [2, 2048], "How far apart, sideways, two players are still in sight"),
    sightHeight: numberRule(18, cells, [2, 256], "How far apart in height two players are still in sight"),
    leftBehindSeconds: numberRule(3, seconds, [0.1, 600], "How long a player can be out of sight"),
    floatSpeed: numberRule(16, speed, [1, 60], "How fast a player floats back to the other"),
    ...rescueRules(seconds),
  };
}
