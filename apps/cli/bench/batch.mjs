// Whole runs of the built command: two workers against one, and a batch against one ten times as large.
import { spawnSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { atLeast, atMost, report } from "../../../packages/core/bench/measure.mjs";

const { values } = parseArgs({ options: { seconds: { type: "string", default: "20" } } });
const ARCADE = join(import.meta.dirname, "../dist/arcade.js");
const ROUNDS = 3;
const TRIAL_GAMES = 500;
/** Peak memory differs this much between equal runs, with the timing of the garbage collector. */
const MEMORY_NOISE = 1.1;
const TELL_PEAK = `data:text/javascript,import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => console.error(process.resourceUsage().maxRSS));`;

/** Wall-clock seconds, start-up included, and the peak resident memory of all threads. */
function sim(games, jobs) {
  const args = ["sim", "peach", "--bot", "random", "--max-ticks", "2000", "--games", games, "--jobs", jobs];
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, [
    "--import",
    TELL_PEAK,
    ARCADE,
    ...args.map(String),
  ]);
  if (status !== 0) throw new Error(`arcade ${args.join(" ")} failed: ${stderr}`);
  return { seconds: (performance.now() - start) / 1000, megabytes: Number(stderr) / 1024 };
}

const median = (runs, key) => runs.map((run) => run[key]).sort((a, b) => a - b)[runs.length >> 1];

// The batch is sized to keep one worker busy for about `--seconds`, on any machine.
// Start-up weighs on the first estimate, so it is made twice.
const resize = (games) => Math.ceil((games * Number(values.seconds)) / sim(games, 1).seconds);
const tenth = Math.ceil(resize(resize(TRIAL_GAMES)) / 10);
const [one, two, small] = [[], [], []];
for (let round = 0; round < ROUNDS; round++) {
  one.push(sim(10 * tenth, 1));
  two.push(sim(10 * tenth, 2));
  small.push(sim(tenth, 2));
}

const [alone, paired] = [median(one, "seconds"), median(two, "seconds")];
const [few, many] = [median(small, "megabytes"), median(two, "megabytes")];
console.log(`arcade sim peach, random bot, ${availableParallelism()} cores; medians of ${ROUNDS} runs`);
report(`${10 * tenth} games, one worker`, `${alone.toFixed(2)} s`);
report(
  "the same, two workers",
  `${paired.toFixed(2)} s, ${(alone / paired).toFixed(2)}x`,
  atLeast(alone / paired, 1.7),
);
report(`peak memory, ${tenth} games`, `${few.toFixed(0)} MB`);
report(
  `peak memory, ${10 * tenth} games`,
  `${many.toFixed(0)} MB, ${(many / few).toFixed(2)}x`,
  atMost(many / few, MEMORY_NOISE),
);
