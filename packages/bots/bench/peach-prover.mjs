// How long the Peach prover takes from a level's text to its verdict, with nothing kept from an earlier
// proof, as after an edit in the editor. Times are CPU times.
import { peach } from "@tick-arcade/core";
import { prove } from "../dist/index.js";
import { mushroomLevel } from "../test/support/peach-levels.mjs";
import { publicPeachLevels } from "../test/support/public-peach-levels.mjs";

const GENERATED = 30;

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function report(name, levels, target) {
  if (levels.length === 0) return console.log(`${name}: not found, so skipped`);
  let beatable = 0;
  const times = levels.map(({ text }) => {
    const start = cpuSeconds();
    if (prove(peach, peach.parseLevel(text)).verdict === "beatable") beatable++;
    return cpuSeconds() - start;
  });
  times.sort((a, b) => a - b);
  const figures = {
    median: times[times.length >> 1],
    worst: times.at(-1),
    total: times.reduce((a, b) => a + b),
  };
  const seconds = Object.entries(figures).map(([label, time]) => `${label} ${time.toFixed(2)} s`);
  console.log(`${name}: ${beatable} of ${levels.length} beatable; ${seconds.join(", ")} (target: ${target})`);
}

const generated = () => Array.from({ length: GENERATED }, (_, seed) => mushroomLevel(seed + 1));

report("Shipped levels", peach.campaign(), "median under 1 s");
report(
  "Public levels",
  publicPeachLevels().map(({ level }) => level),
  "all, in 30 s",
);
report("Generated levels that need a mushroom", generated(), "29 beatable");
