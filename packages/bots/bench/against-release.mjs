// How much faster the prover and the experts are than a release's, on that release's levels. Each workload runs
// in fresh processes, for the release and for this checkout at once. Times are processor times. Under `taskset -c 0`
// the two take turns on one core, and so meet the same machine, however its speed wanders.
// Usage: against-release BUILT_RELEASE [WORKLOAD...] [--rounds N]
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { parseArgs, promisify } from "node:util";
import { workloads } from "./release/workloads.mjs";

const { values, positionals } = parseArgs({
  options: { rounds: { type: "string", default: "1" } },
  allowPositionals: true,
});
const [release, ...chosen] = positionals;
const rounds = Number(values.rounds);
const isBuilt = release !== undefined && existsSync(join(release, "packages/bots/dist"));
if (!isBuilt || !(rounds >= 1) || chosen.some((name) => !Object.hasOwn(workloads, name))) {
  console.error(`usage: against-release BUILT_RELEASE [${Object.keys(workloads).join("|")}]... [--rounds N]`);
  process.exit(2);
}

const here = join(import.meta.dirname, "../../..");
const runner = join(import.meta.dirname, "release/run-workload.mjs");

async function run(name, checkout) {
  const args = ["--expose-gc", runner, name, checkout, release];
  return JSON.parse((await promisify(execFile)(process.execPath, args)).stdout);
}

/** One run of the release, and the mean of as many of this checkout as begin while it lasts. */
async function race(name) {
  let isOver = false;
  const repeat = async () => {
    const runs = [];
    while (!isOver) runs.push(await run(name, here));
    return { ...runs[0], seconds: runs.reduce((sum, { seconds }) => sum + seconds, 0) / runs.length };
  };
  const [before, now] = await Promise.all([run(name, release).finally(() => (isOver = true)), repeat()]);
  return { before, now };
}

for (const name of chosen.length > 0 ? chosen : Object.keys(workloads)) {
  const pairs = [];
  while (pairs.length < rounds) pairs.push(await race(name));
  const ratioOf = ({ before, now }) => before.seconds / now.seconds;
  const middle = pairs.sort((a, b) => ratioOf(a) - ratioOf(b))[rounds >> 1];
  const { title, target } = workloads[name];
  console.log(`${title}: ${ratioOf(middle).toFixed(1)}x (target ${target}x)`);
  for (const [label, { seconds, note }] of Object.entries({ release: middle.before, now: middle.now })) {
    console.log(`  ${label.padEnd(7)} ${seconds.toFixed(3).padStart(7)} s  ${note}`);
  }
}
