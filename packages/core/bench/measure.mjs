const ROUNDS = 31;

/** Microseconds of processor time, which other programs on the machine disturb less than the clock's. */
function cpuTime() {
  const { user, system } = process.cpuUsage();
  return user + system;
}

/**
 * Times workloads in turn, round after round, so that they all meet the same machine. A workload does
 * some operations and gives their number. The result has each one's median microseconds an operation, and the
 * median of two's ratio within a round, which holds even where the machine's speed changes between rounds.
 */
export function compare(workloads) {
  const times = Object.fromEntries(Object.keys(workloads).map((name) => [name, []]));
  for (let round = -2; round < ROUNDS; round++) {
    for (const [name, work] of Object.entries(workloads)) {
      const start = cpuTime();
      const operations = work();
      if (round >= 0) times[name].push((cpuTime() - start) / operations);
    }
  }
  const median = (list) => list.toSorted((a, b) => a - b)[list.length >> 1];
  return {
    time: Object.fromEntries(Object.entries(times).map(([name, list]) => [name, median(list)])),
    ratioOf: (name, other) => median(times[name].map((time, round) => time / times[other][round])),
  };
}

/** Prints a line of results, and whether it meets its target, if it has one. */
export function report(label, value, target) {
  const verdict = target ? `  (${target.text}: ${target.met ? "met" : "MISSED"})` : "";
  console.log(`${label.padEnd(44)}${value}${verdict}`);
}

export const atLeast = (value, least) => ({ text: `at least ${least}`, met: value >= least });
export const atMost = (value, most) => ({ text: `at most ${most}`, met: value <= most });
