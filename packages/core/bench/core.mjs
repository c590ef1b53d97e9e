// Ticks a second through the public API, as ratios to a plain-object simulator in the same run.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { Button, games, pacmen, peach, stars } from "@tick-arcade/core";
import { atLeast, atMost, compare, report } from "./measure.mjs";
import { playing, playingBaseline, randomKeys, savingAndRestoring, TICKS, tenfold } from "./workloads.mjs";

const { values } = parseArgs({ options: { baseline: { type: "string" } } });
const baseline = values.baseline && (await import(pathToFileURL(resolve(values.baseline)).href));

/** The reference level that lies beside the baseline, or else the last shipped one. */
function levelFor(definition, reference) {
  const path = baseline && join(dirname(values.baseline), "../public-levels", definition.name, reference);
  if (path && existsSync(path)) return { name: reference, level: definition.parseLevel(readFileSync(path)) };
  return { name: "the last shipped level", level: definition.campaign().at(-1) };
}

const { Left, Right, Up, Down, Jump, Fire, Dash } = Button;
const platform = levelFor(peach, "original-lf/level01.txt");
const maze = levelFor(pacmen, "original/Board4.txt");
const peachOptions = { levels: [platform.level], rules: { enemyFacing: "left" } };
const peachKeys = randomKeys([0, Left, Right, Jump, Fire], 1);
const mazeKeys = randomKeys([Left, Right, Up, Down, Left | Dash, Right | Fire], 30);
const starsKeys = randomKeys([0, Left, Right, Left | Jump, Right | Jump], 20);

// An engine that has only ever met one world is faster than it will be in use.
for (let seed = 1; seed <= 4; seed++) {
  for (const definition of Object.values(games))
    playing(
      definition,
      { seed },
      mazeKeys.map((key, tick) => key | starsKeys[tick]),
      20_000,
    )();
}

const { LEFT, RIGHT, JUMP, FIRE } = baseline || {};
const { time, ratioOf } = compare({
  ...(baseline && {
    baseline: playingBaseline(baseline, platform.level.grid, randomKeys([0, LEFT, RIGHT, JUMP, FIRE], 1)),
  }),
  peach: playing(peach, peachOptions, peachKeys),
  pacmen: playing(pacmen, { levels: [maze.level] }, mazeKeys),
  tenfold: playing(pacmen, { levels: [pacmen.parseLevel(tenfold(maze.level))] }, mazeKeys, TICKS / 5),
  stars: playing(stars, {}, starsKeys),
  fresh: savingAndRestoring(peach, peachOptions, peachKeys, false),
  reused: savingAndRestoring(peach, peachOptions, peachKeys, true),
});

const rate = (microseconds) => `${(1 / microseconds).toFixed(2)}M ticks/s`;
if (baseline) report("Baseline", rate(time.baseline));
else console.log("No baseline: give one with --baseline PATH for the ratios.");
for (const [name, label, least] of [
  ["peach", `Peach, ${platform.name}`, 1.5],
  ["pacmen", `Pacmen, ${maze.name}`, 0.4],
  ["stars", "Stars", 0.4],
]) {
  const ratio = baseline && ratioOf("baseline", name);
  if (baseline) report(label, `${rate(time[name])}, ${ratio.toFixed(2)}x baseline`, atLeast(ratio, least));
  else report(label, rate(time[name]));
}
const growth = ratioOf("tenfold", "pacmen");
report("Pacmen, ten times the cells and demons", `${growth.toFixed(1)}x the cost a tick`, atMost(growth, 12));
for (const [name, label] of [
  ["fresh", "snapshot() and restore"],
  ["reused", "snapshot(into) and restore"],
]) {
  const ticks = baseline && ratioOf(name, "baseline");
  const cost = `${time[name].toFixed(2)} µs`;
  if (baseline) report(label, `${cost}, ${ticks.toFixed(1)} baseline ticks`, atMost(ticks, 10));
  else report(label, cost);
}
