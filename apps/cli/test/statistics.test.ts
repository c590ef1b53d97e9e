import { readFileSync } from "node:fs";
import { createRandom } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { changeInLosses } from "../src/compare/change.ts";
import { compareMeasurements } from "../src/compare/comparison.ts";
import { figuresOf } from "../src/measure/figures.ts";

const MANUAL = readFileSync(new URL("../../../docs/performance.md", import.meta.url), "utf8");
const COMPARISONS = 1000;
const WON = ["won", 200, 0];
const DIED = ["died", 100, 0, 1, 1, "goomba"];
const CAMPAIGN = [0, 0, 0, 0, 0.1, 0.1, 0.1, 0.11, 0.12, 0.15, 0.17];

function measurement(tries, more = {}) {
  const levels = tries.map((each, at) => ({
    name: `${at}`,
    title: "",
    text: "",
    proof: "beatable",
    tries: each,
  }));
  return { game: "peach", bot: "human", ticksPerSecond: 20, endless: false, seed: 1, levels, ...more };
}

/** The share of simulated comparisons that `counts`. A try keeps its luck after the change with odds of `kept`. */
function shareOf(counts, { before, after = before, kept = 0, seed = 1, allow = 0, tries = 100 }) {
  const draw = createRandom(7);
  const chance = () => draw(10_000) / 10_000;
  let count = 0;
  for (let run = 0; run < COMPARISONS; run++) {
    const luck = before.map(() => Array.from({ length: tries }, chance));
    const was = luck.map((tries, at) => tries.map((each) => (each < before[at] ? DIED : WON)));
    const is = luck.map((tries, at) =>
      tries.map((each) => ((chance() < kept ? each : chance()) < after[at] ? DIED : WON)),
    );
    if (counts(compareMeasurements(measurement(was), measurement(is, { seed }), allow))) count++;
  }
  return count / COMPARISONS;
}

test.each([
  ["levels like the campaign's", { before: CAMPAIGN }],
  ["levels that are all lost half the time", { before: Array(11).fill(0.5) }],
  ["tries that mostly keep their luck", { before: Array(11).fill(0.3), kept: 0.7 }],
  ["other seeds", { before: Array(11).fill(0.3), seed: 1001 }],
])(
  "with no real change in 11 levels, at most 5%% of comparisons raise an alarm: %s",
  { tags: "full" },
  (_, world) => {
    expect(shareOf(({ failed }) => failed, world)).toBeLessThanOrEqual(0.05);
  },
);

test.each([
  ["the same seeds, with all luck drawn anew", 1],
  ["other seeds", 1001],
])(
  "one level of 11 that goes from 10%% to 35%% lost is caught 9 times in 10: %s",
  { tags: ["full"] },
  (_, seed) => {
    const world = { before: CAMPAIGN, after: CAMPAIGN.with(4, 0.35), seed };
    expect(shareOf(({ levels }) => levels[4].failed, world)).toBeGreaterThanOrEqual(0.9);
  },
);

test.each([0.15, 0.2, 0.3, 0.4])(
  "the manual gives how often its workflow fails a level that goes from 0.1 to %d lost",
  { tags: ["full"] },
  (lost) => {
    const worlds = [{ levels: 1 }, { levels: 1, tries: 400 }, { levels: 11 }].map(({ levels, tries }) => {
      const before = Array(levels).fill(0.1);
      return { before, after: before.with(0, lost), allow: 0.05, tries };
    });
    const shares = worlds.map(
      (world) => `${(100 * shareOf(({ levels }) => levels[0].failed, world)).toFixed(1)}%`,
    );
    const row = MANUAL.split("\n").find((line) => line.startsWith(`| ${100 * lost}% `));
    expect(row?.match(/[\d.]+%/g).slice(1)).toEqual(shares);
  },
);

const losses = (lost, tries, from = 0) =>
  Array.from({ length: tries }, (_, at) => Number(at >= from && at < from + lost));

test("tries of the same seeds get Agresti and Min's interval, and others Agresti and Caffo's", () => {
  const before = { seed: 1, values: losses(10, 100) };
  const values = losses(20, 100, 5);
  // 15 tries turned to losses and 5 to wins.
  const paired = (1.959964 * Math.sqrt(21 - 10 ** 2 / 102)) / 102;
  const apart = 1.959964 * Math.sqrt((11 * 91 + 21 * 81) / 102 ** 3);
  for (const [seed, margin] of [
    [1, paired],
    [101, apart],
  ]) {
    const { change, interval } = changeInLosses(before, { seed, values }, 1);
    expect([change, ...interval]).toEqual([
      0.1,
      expect.closeTo(10 / 102 - margin, 6),
      expect.closeTo(10 / 102 + margin, 6),
    ]);
  }
});

test("tries are matched by seed where the runs only overlap", () => {
  const values = losses(30, 110, 40);
  const before = { seed: 1, values: values.slice(0, 100) };
  const width = (after) => changeInLosses(before, after, 1).interval.reduce((low, high) => high - low);
  expect(width({ seed: 11, values: values.slice(10) })).toBeLessThan(
    width({ seed: 1, values: values.slice(10) }) * 0.7,
  );
});

test("the tries that are said to settle an unclear change do settle it", () => {
  const compare = (scale) => {
    const side = (lost, from) =>
      measurement([losses(lost * scale, 100 * scale, from * scale).map((each) => (each ? DIED : WON))]);
    return compareMeasurements(side(10, 0), side(15, 5), 0).levels[0];
  };
  const { verdict, triesToSettle } = compare(1);
  expect(verdict).toBe("unclear");
  expect(compare(Math.ceil(triesToSettle / 100)).verdict).toBe("harder");
  expect(compare(Math.floor(triesToSettle / 300)).verdict).toBe("unclear");
});

test("a rise from 10% to 30% lost fails beside ten untouched levels as it does alone", () => {
  const side = (lost, from, others) =>
    measurement(
      [losses(lost, 100, from), ...others].map((each) => each.map((isLost) => (isLost ? DIED : WON))),
    );
  const judged = (others) => compareMeasurements(side(10, 0, others), side(30, 10, others), 0.05).levels[0];
  expect(judged([]).failed).toBe(true);
  expect(judged(Array(10).fill(losses(10, 100)))).toEqual(judged([]));
});

test("a level's own interval is Clopper and Pearson's", () => {
  const run = measurement([[...Array(10).fill(DIED), ...Array(90).fill(WON)], Array(100).fill(WON)]);
  expect(run.levels.map((level) => figuresOf(run, level).interval)).toEqual([
    [expect.closeTo(0.049, 4), expect.closeTo(0.1762, 4)],
    [0, expect.closeTo(1 - 0.025 ** 0.01, 6)],
  ]);
});

test("a game with no end is harder when its survival or its score falls", () => {
  const run = (ticks, score) =>
    measurement(
      [Array.from({ length: 50 }, (_, at) => ["stopped", ticks, score + ((at * score) % 37), 1, 1])],
      { endless: true },
    );
  const change = (ticks, score) => compareMeasurements(run(1000, 1000), run(ticks, score), 0).levels[0];
  expect(change(500, 2000)).toMatchObject({ verdict: "harder", basis: "survival", change: 0.5 });
  expect(change(1000, 900)).toMatchObject({ verdict: "harder", basis: "score" });
  expect(change(1000, 1100)).toMatchObject({ verdict: "easier", basis: "score" });
  expect(change(1000, 1001)).toMatchObject({ verdict: "unclear", failed: false });
});
