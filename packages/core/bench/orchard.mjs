// Orchard Run's speed against the Peach baseline, and what a level's length adds to a tick and to a snapshot.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { Button, createGame, games, orchard, peach } from "@tick-arcade/core";
import { atLeast, atMost, compare, report } from "./measure.mjs";
import { playing, playingBaseline, randomKeys } from "./workloads.mjs";

const { values } = parseArgs({ options: { baseline: { type: "string" } } });
const baseline = values.baseline && (await import(pathToFileURL(resolve(values.baseline)).href));
const { Left, Right, Jump } = Button;
const TICKS = 50_000;

/** A clear road with fruit on it, over a cellar with a walker in every ten columns. */
function road(columns) {
  const row = (pattern) => "".padEnd(columns, pattern);
  const way = `@${row("....o").slice(1, -1)}F`;
  const rows = [...Array(12).fill(row(".")), way, row("#"), row("#....G...."), row("#")];
  return { levels: [orchard.parseLevel(rows.join("\n"))] };
}

/** As a search does: it goes back and forth between two states that a fruit lies between, and saves each. */
function searching(options) {
  const game = createGame(orchard, options);
  for (let tick = 0; tick < 3 * options.levels[0].columns; tick++) game.step({ buttons: Right });
  const before = game.snapshot();
  for (let tick = 0; tick < 40; tick++) game.step({ buttons: Right });
  const states = [before, game.snapshot()];
  return () => {
    for (let pair = 0; pair < TICKS / 10; pair++) {
      game.restore(states[pair % 2]);
      game.snapshot();
    }
    return TICKS / 10;
  };
}

function baselineRun() {
  const { LEFT, RIGHT, JUMP, FIRE } = baseline;
  const path = join(dirname(values.baseline), "../public-levels/peach/original-lf/level01.txt");
  const { grid } = existsSync(path) ? peach.parseLevel(readFileSync(path)) : peach.campaign().at(-1);
  return playingBaseline(baseline, grid, randomKeys([0, LEFT, RIGHT, JUMP, FIRE], 1));
}

const keys = randomKeys([Right, Right, Right | Jump, Right | Jump, Left, 0], 12);
const onward = randomKeys([Right], 1);
// An engine that has only ever met one world is faster than it will be in use.
for (const definition of [...Object.values(games), orchard]) playing(definition, {}, keys, 20_000)();

const levels = orchard.campaign().map((level) => playing(orchard, { levels: [level] }, keys, TICKS / 4));
const { time, ratioOf } = compare({
  ...(baseline && { baseline: baselineRun() }),
  shipped: () => levels.reduce((ticks, play) => ticks + play(), 0),
  short: playing(orchard, road(200), onward, TICKS),
  long: playing(orchard, road(2000), onward, TICKS),
  shortSearch: searching(road(200)),
  longSearch: searching(road(2000)),
});

const rate = `${(1 / time.shipped).toFixed(2)}M ticks/s`;
const ratio = baseline && ratioOf("baseline", "shipped");
if (baseline)
  report("Orchard Run, the shipped levels", `${rate}, ${ratio.toFixed(2)}x baseline`, atLeast(ratio, 1));
else report("Orchard Run, the shipped levels", rate);
for (const [label, long, short] of [
  ["A tick", "long", "short"],
  ["A restore and a snapshot", "longSearch", "shortSearch"],
]) {
  const growth = ratioOf(long, short);
  report(
    `${label}, 2,000 columns`,
    `${time[long].toFixed(2)} µs, ${growth.toFixed(2)}x that at 200`,
    atMost(growth, 1.5),
  );
}
