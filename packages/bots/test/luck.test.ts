import { generateLevel, prove } from "@tick-arcade/bots";
import { createRandom, pacmen } from "@tick-arcade/core";
import { describe, expect, test } from "vitest";
import { drawLevel } from "../dist/generator/generate.js";
import { drawMaze, scatterMaze } from "./support/mazes.mjs";

const rules = { doorOrder: "random" };
const judge = (level, options = {}) => prove(pacmen, level, { rules, effort: 0.05, ...options });
const BY_LUCK = { verdict: "unknown", dependsOnLuck: true, reason: expect.stringContaining("on luck") };

describe("with keys that open doors at random", () => {
  test("a maze whose only key may open the wrong door passes from no seed", () => {
    const rows = ["###########", "## ########", "##D########", "#a % D   *#", "##D########", "## ########"];
    const level = drawMaze(0, ...rows, "###########");
    for (const seed of [undefined, 1, 2, 3, 4, 5, 6]) expect(judge(level, { seed })).toMatchObject(BY_LUCK);
    expect(judge(level).reason).toContain("the cookie at line 5, column 10");
  });

  test.each([
    ["a key for each door", 0, [" D%a%D*"]],
    ["a spare key behind the wrong door", 0, ["%Da%D*"]],
    ["two doors to one room", 0, ["a%D*", " #D ", "   #"]],
    ["no cookie behind a door", 0, [" Da%*D "]],
    ["a super gift to break the door with", 0, [" Da%$D*"]],
    ["a clock that any order leaves time on", 30, ["%Da%D*"]],
  ])("a maze with %s is beatable", (_, seconds, rows) => {
    expect(judge(drawMaze(seconds, ...rows)).verdict).toBe("beatable");
  });

  test.each([
    [
      "one wrong door among a hundred",
      0,
      [`a${"%".repeat(99)}D*`, "#".repeat(102), "D".repeat(99).padEnd(102, "#")],
    ],
    ["a key behind the door that it may not open", 0, ["*D%Da%D "]],
    ["a super gift behind one of the doors", 0, ["$Da%D*#D"]],
    ["a clock that only the right door leaves time on", 3, [`%${" ".repeat(30)}Da%D*`]],
  ])("a maze with %s depends on luck", (_, seconds, rows) => {
    expect(judge(drawMaze(seconds, ...rows))).toMatchObject(BY_LUCK);
  });

  /** Tries every door for every key. */
  function canLockOut(grid) {
    const cells = grid.flatMap((row, y) => [...row].map((char, x) => ({ char, x, y })));
    const all = (char) => cells.filter((cell) => cell.char === char);
    const isLost = (open) => {
      const reached = new Set(all("a"));
      for (const from of reached)
        for (const to of cells.filter(({ x, y }) => Math.abs(x - from.x) + Math.abs(y - from.y) === 1))
          if (to.char !== "#" && (to.char !== "D" || open.includes(to))) reached.add(to);
      const shut = all("D").filter((door) => !open.includes(door));
      if (shut.length > 0 && all("%").filter((key) => reached.has(key)).length > open.length)
        return shut.some((door) => isLost([...open, door]));
      return all("*").some((cookie) => !reached.has(cookie));
    };
    return isLost([]);
  }

  test("a maze passes just when no order of its doors locks a cookie away", () => {
    const draw = createRandom(1);
    const seen = { beatable: 0, unknown: 0, impossible: 0 };
    for (let seed = 1; seed <= 300; seed++) {
      const level = scatterMaze(seed, { rows: 1 + draw(2), columns: 7, bag: "   %%DDD#*" });
      const { verdict, dependsOnLuck } = judge(level, { seed });
      expect(verdict !== "beatable", level.text).toBe(canLockOut(level.grid));
      expect(dependsOnLuck ?? false, level.text).toBe(verdict === "unknown");
      seen[verdict]++;
    }
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(15);
  });

  test("the generator makes the mazes that it draws, since none depends on luck", { tags: "full" }, () => {
    for (let seed = 1; seed <= 20; seed++) {
      const options = { seed, difficulty: 1 + (seed % 2), rules };
      expect(generateLevel(pacmen, options).level.text).toBe(drawLevel(pacmen, options).level.text);
    }
  });
});
