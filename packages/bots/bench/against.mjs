// The speed of the prover and the experts against any other built checkout, on that checkout's levels. Each workload
// runs in fresh processes, for both checkouts at once. Times are processor times. Under `taskset -c 0` the two take
// turns on one core, and so meet the same machine, however its speed wanders.
// Usage: against BUILT_CHECKOUT [WORKLOAD...] [--rounds N]
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { parseArgs, promisify } from "node:util";
import { workloads } from "./against/workloads.mjs";

const { values, positionals } = parseArgs({
  options: { rounds: { type: "string", default: "1" } },
  allowPositionals: true,
});
const [other, ...chosen] = positionals;
const rounds = Number(values.rounds);
const isBuilt = other !== undefined && existsSync(join(other, "packages/bots/dist"));
if (!isBuilt || !(rounds >= 1) || chosen.some((name) => !Object.hasOwn(workloads, name))) {
  console.error(`usage: against BUILT_CHECKOUT [${Object.keys(workloads).join("|")}]... [--rounds N]`);
  process.exit(2);
}

const here = join(import.meta.dirname, "../../..");
const runner = join(import.meta.dirname, "against/run-workload.mjs");

async function run(name, checkout) {
  const args = ["--expose-gc", runner, name, checkout, other];
  return JSON.parse((await promisify(execFile)(process.execPath, args)).stdout);
}

/** One run of the other checkout, and the mean of as many of this checkout as begin while it lasts. */
async function race(name) {
  let isOver = false;
  const repeat = async () => {
    const runs = [];
    while (!isOver) runs.push(await run(name, here));
    return { ...runs[0], seconds: runs.reduce((sum, { seconds }) => sum + seconds, 0) / runs.length };
  };
  const [before, now] = await Promise.all([run(name, other).finally(() => (isOver = true)), repeat()]);
  return { before, now };
}

for (const name of chosen.length > 0 ? chosen : Object.keys(workloads)) {
  const pairs = [];
  while (pairs.length < rounds) pairs.push(await race(name));
  const ratioOf = ({ before, now }) => before.seconds / now.seconds;
  const middle = pairs.sort((a, b) => ratioOf(a) - ratioOf(b))[rounds >> 1];
  console.log(`${workloads[name].title}: ${ratioOf(middle).toFixed(2)} times as fast`);
  for (const [label, { seconds, note }] of Object.entries({ other: middle.before, this: middle.now })) {
    console.log(`  ${label.padEnd(7)} ${seconds.toFixed(3).padStart(7)} s  ${note}`);
  }
}
