// Whether ticks leave garbage behind, and whether an hour of play holds on to anything.
import { getHeapSpaceStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { Button, createGame, games, stars } from "@tick-arcade/core";
import { atMost, report } from "./measure.mjs";
import { randomKeys } from "./workloads.mjs";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

const { Left, Right, Up, Down, Jump, Fire } = Button;
const inputs = Array.from(
  randomKeys([0, Left | Up, Right | Down, Left | Jump, Right | Fire], 20),
  (buttons) => ({
    buttons: buttons | Button.Confirm,
  }),
);

function play(game, ticks) {
  for (let tick = 0; tick < ticks; tick++) game.step(inputs[(game.tick + 1) % inputs.length]);
}

const endless = (definition) => createGame({ ...definition, lives: 1_000_000 });
const youngBytes = () =>
  getHeapSpaceStatistics().find(({ space_name }) => space_name === "new_space").space_used_size;

function heldBytes() {
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

const SAMPLE_TICKS = 10_000;
for (const definition of Object.values(games)) {
  const game = endless(definition);
  const start = game.snapshot();
  const samples = Array.from({ length: 41 }, () => {
    game.restore(start);
    collectGarbage();
    const before = youngBytes();
    play(game, SAMPLE_TICKS);
    return (youngBytes() - before) / Math.max(game.tick, 1);
  });
  report(`Garbage, ${definition.title}`, `${samples.sort((a, b) => a - b)[20].toFixed(1)} bytes a tick`);
}

const HOUR = 3600 * stars.ticksPerSecond;
const game = endless(stars);
play(game, HOUR);
const before = heldBytes();
play(game, HOUR);
const growth = Math.round((heldBytes() - before) / 1024);
report("Stars, memory held after another hour", `${growth} KB more`, atMost(growth, 64));
