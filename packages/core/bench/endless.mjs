// Whether a run that takes one level after another slows down as it gets longer.
import { Button, createGame, createRecorder, encodeReplay, peach } from "@tick-arcade/core";
import { atMost, compare, report } from "./measure.mjs";

const SECONDS_A_LEVEL = 20;
const TICKS_A_KEY = 10;

/** Peach has a corridor to herself, and enemies walk the floors above it. */
function makeLevel() {
  const wall = "#".repeat(32);
  const rows = Array.from({ length: 32 }, (_, row) =>
    row % 4 === 3 || row === 0 ? wall : `#${(row % 4 === 2 ? "    G    K" : "").padEnd(30)}#`,
  );
  return peach.parseLevel(rows.with(30, `#${" @      F".padEnd(30)}#`).join("\n"));
}

/** A run at the start of this level, which is its last. */
function runAt(depth) {
  const recorder = createRecorder(createGame(peach, { levels: Array.from({ length: depth }, makeLevel) }));
  const { game } = recorder;
  while (game.level < depth) {
    for (let tick = 0; tick < SECONDS_A_LEVEL * peach.ticksPerSecond; tick++)
      recorder.step({ buttons: Math.floor(tick / TICKS_A_KEY) % 2 ? Button.Left : 0 });
    while (game.phase === "playing") recorder.step({ buttons: Button.Right });
    recorder.step({ buttons: Button.Confirm });
  }
  return recorder;
}

const level = makeLevel();
const once = (work) => () => {
  work();
  return 1;
};
const workloads = {};
for (const depth of [10, 100]) {
  const [growing, saved] = [runAt(depth), runAt(depth)];
  workloads[`add ${depth}`] = once(() => growing.addLevel(level));
  workloads[`save ${depth}`] = once(() => encodeReplay(saved.toReplay()));
}
const { time, ratioOf } = compare(workloads);
const at = (work) => [10, 100].map((depth) => (time[`${work} ${depth}`] / 1000).toFixed(2)).join(" and ");

const growth = ratioOf("add 100", "add 10");
report("Adding a level, at levels 10 and 100", `${at("add")} ms, ${growth.toFixed(2)}x`, atMost(growth, 1.5));
report("Writing the save, at levels 10 and 100", `${at("save")} ms`);
