import { createGame, peach } from "@tick-arcade/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { prove } from "../../dist/index.js";
import { drawLevel, randomLevel, roam } from "../support/peach-levels.mjs";

/** A wide floor whose left end is drawn as `rows`, and on its right a flag on a wall so many cells high. */
function wall(height, ...rows) {
  const drawn = [...new Array(10 - rows.length).fill(""), ...rows].map((row) => row.padEnd(20));
  return drawLevel(...drawn.map((row, index) => row + " F#"[Math.sign(index + height - 9) + 1]));
}

const reasonFor = (level) => prove(peach, level).reason;

test("a jump clears four cells, and five are out of reach", () => {
  expect(prove(peach, wall(4, "@")).verdict).toBe("beatable");
  expect(reasonFor(wall(6, "@"))).toBe(
    "the flag at line 25, column 22 is out of reach without a mushroom, and there is none to be had",
  );
  expect(prove(peach, wall(5, "@")).verdict).toBe("impossible");
});

test("a mushroom makes it six cells, and seven are out of reach", () => {
  expect(prove(peach, wall(6, "^", "", "@")).verdict).toBe("beatable");
  expect(reasonFor(wall(7, "^", "", "@"))).toBe(
    "the flag at line 24, column 22 is out of reach even with a mushroom",
  );
});

test("a walled-in Mario is marked, and so is where Peach can go", () => {
  expect(prove(peach, drawLevel("@ #M"))).toEqual({
    verdict: "impossible",
    reason: "Mario at line 31, column 5 is out of reach",
    problems: [{ line: 31, column: 5, message: "Mario is out of reach", cell: { row: 30, column: 4 } }],
    reachable: [
      { row: 30, column: 1 },
      { row: 30, column: 2 },
    ],
  });
});

test("one flag in reach is enough, and otherwise all are named", () => {
  expect(prove(peach, drawLevel("F@ #F")).verdict).toBe("beatable");
  const { reason, problems } = prove(peach, drawLevel("@ #F F"));
  expect(reason).toBe("all 2 flags, the first at line 31, column 5, are out of reach");
  expect(problems.map(({ column }) => column)).toEqual([5, 7]);
});

test("a mushroom that comes out inside a wall is no help", () => {
  expect(reasonFor(wall(5, "##", "^#", "", "@"))).toContain(
    "the block at line 29, column 2 lets its mushroom out where Peach cannot catch it",
  );
});

test("a mushroom block that only a high jump could bump is no help", () => {
  expect(reasonFor(wall(5, "^", "", "", "", "", "", "@"))).toContain(
    "the block at line 25, column 2 cannot be bumped",
  );
});

test("a piranha that fills the only corridor is named, unless a goodie comes first", () => {
  expect(reasonFor(drawLevel("@           P  F"))).toContain(
    "a piranha, such as the one at line 31, column 14",
  );
  expect(prove(peach, drawLevel("    ", "%   ", "    ", "@           P  F")).verdict).toBe("beatable");
});

test("random play never wins a level called impossible, nor leaves the cells called reachable", {
  tags: ["full"],
  timeout: 600_000,
}, () => {
  let impossible = 0;
  const holds = fc.property(fc.nat(), fc.nat(), (levelSeed, seed) => {
    const level = randomLevel(levelSeed);
    const { verdict, reachable } = prove(peach, level, { effort: 1e-6 });
    if (verdict !== "impossible") return;
    impossible++;
    const game = createGame(peach, { seed, levels: [level] });
    const visited = roam(game, seed, 1000);
    expect(game.phase).not.toBe("won");
    const allowed = new Set(reachable.map(({ row, column }) => row * level.columns + column));
    expect(visited.filter((cell) => !allowed.has(cell))).toEqual([]);
  });
  fc.assert(holds, { seed: 1, numRuns: 60, endOnFailure: true });
  expect(impossible).toBeGreaterThan(20);
});
