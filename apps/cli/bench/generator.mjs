// Generated levels: that all are won and none repeats, how long they take, and how hard each difficulty is.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { generateLevel } from "@tick-arcade/bots";
import { orchard, pacmen, peach, verifyReplay } from "@tick-arcade/core";

const whole = (usual) => ({ type: "string", default: String(usual) });
const { values } = parseArgs({
  options: { game: { type: "string" }, count: whole(1000), levels: whole(50), tries: whole(4) },
});
const ARCADE = join(import.meta.dirname, "../dist/arcade.js");
const DIFFICULTIES = [1, 2, 3, 4, 5];

function tell(line, isMet) {
  console.log(`${line}${isMet ? "" : "  MISSED"}`);
  if (!isMet) process.exitCode = 1;
}

/** Seeds from 1, with the difficulties in turn. Processor time, on one thread. */
function make(definition, count) {
  const texts = new Set();
  const seconds = [];
  let won = 0;
  for (let seed = 1; seed <= count; seed++) {
    const start = process.cpuUsage();
    const { level, replay } = generateLevel(definition, { seed, difficulty: DIFFICULTIES[seed % 5] });
    const { user, system } = process.cpuUsage(start);
    seconds.push((user + system) / 1e6);
    texts.add(level.text);
    const { ok, result } = verifyReplay(definition, replay);
    if (ok && result.phase === "won" && replay.levels[0] === level.text) won++;
  }
  seconds.sort((a, b) => a - b);
  const [median, slowest] = [seconds[count >> 1], seconds[count - 1]];
  tell(
    `  ${won} of ${count} won by their replays; ${texts.size} distinct`,
    won === count && texts.size === count,
  );
  tell(`  to make and prove: median ${median.toFixed(2)} s (target 0.5)`, median <= 0.5);
  tell(`  to make and prove: slowest ${slowest.toFixed(2)} s (target 3)`, slowest <= 3);
}

function measure({ name }, folder) {
  const arcade = (...args) =>
    execFileSync(process.execPath, [ARCADE, ...args.map(String)], { maxBuffer: 2 ** 28 });
  const shares = DIFFICULTIES.map((difficulty) => {
    const out = join(folder, `${name}-${difficulty}`);
    arcade("generate", name, "--out", out, "--count", values.levels, "--difficulty", difficulty);
    const args = ["--levels", out, "--tries", values.tries, "--out", `${out}.json`, "--json"];
    const { levels } = JSON.parse(arcade("measure", name, ...args));
    return levels.reduce((sum, { lost }) => sum + lost, 0) / levels.length;
  });
  const rises = shares.every((share, at) => at === 0 || share > shares[at - 1]);
  const figures = shares.map((share) => `${(100 * share).toFixed(1)}%`).join(", ");
  const isMet = rises && shares[0] < 0.05 && shares[4] >= 0.3 && shares[4] <= 0.6;
  tell(`  tries lost by difficulty: ${figures} (target: rising, from under 5% to 30-60%)`, isMet);
}

const folder = mkdtempSync(join(tmpdir(), "generated-"));
try {
  for (const definition of [orchard, peach, pacmen].filter(({ name }) => name === (values.game ?? name))) {
    console.log(definition.title);
    if (values.count > 0) make(definition, Number(values.count));
    if (values.levels > 0) measure(definition, folder);
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
