import { createEnvironment } from "@tick-arcade/bots";
import { Button, pacmen } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { drawMaze } from "./support/mazes.mjs";

const HOUR = 3600 * pacmen.ticksPerSecond;
const corridor = (cells) => drawMaze(0, `a${" ".repeat(cells - 2)}*`);

/** The tick at which an episode is truncated, if it goes right until the level `until` and then stands still. */
function truncatedAt(levels, until = 1) {
  const env = createEnvironment(pacmen, { levels, frameSkip: 5000 });
  const right = env.actionSpace.actionOf({ buttons: Button.Right });
  let result = env.reset();
  while (!result.truncated) result = env.step(result.info.level < until ? right : 0);
  return result.info.tick;
}

test("by default an episode has an hour for each level that it reaches", () => {
  const levels = [corridor(3), corridor(3), corridor(3)];
  expect([truncatedAt(levels), truncatedAt(levels, 2)]).toEqual([HOUR, 2 * HOUR]);
});

test("a level of more cells than an hour has seconds gets a second for each", () => {
  const rows = [`a${" ".repeat(98)}*`, ...Array(39).fill("#".repeat(100))];
  expect(truncatedAt([drawMaze(0, ...rows)])).toBe(4000 * pacmen.ticksPerSecond);
});
