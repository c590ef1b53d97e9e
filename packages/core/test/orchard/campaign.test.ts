import { orchard } from "@tick-arcade/core";
import { describe, expect, test } from "vitest";
import { floor, levelText } from "./arrange.ts";
import { deadEnds, waysThrough } from "./ways.ts";

const levels = orchard.campaign();
const isSeen = (move) => move.isSeen;

test("the campaign has twelve levels with titles of their own, and a boss ends each world", () => {
  expect(new Set(levels.map(({ title }) => title)).size).toBe(12);
  const goals = levels.map(({ text }) =>
    orchard.format
      .read(text)
      .grid.join("")
      .match(/[FTKU]/g)
      .join(""),
  );
  expect(goals.join("")).toBe("FFFTFFFKFFFU");
});

describe("the map of a level's ways", () => {
  const waysOf = (...rows) =>
    waysThrough(orchard.parseLevel(`"Test"\n${levelText(...rows).replace("F", ".")}`));
  const cliff = (top) => [top, ...Array(5).fill("####"), "####...........F", floor()];

  test("finds a hole that she cannot leave", () => {
    expect(deadEnds(waysOf("@......F", ...Array(5).fill("###.####"), floor()))).toContain("3,1");
  });

  test("finds a drop to ground that she cannot see, unless fruit shows the way", () => {
    expect(deadEnds(waysOf(...cliff("@")))).toEqual([]);
    expect(deadEnds(waysOf(...cliff("@")), isSeen)).toContain("0,7");
    expect(deadEnds(waysOf(...cliff("@...o")), isSeen)).toEqual([]);
  });
});

test.each(levels.map((level) => [level.title, level]))(
  "from every place in %s, jumps that she can see the end of lead to the goal",
  { tags: ["full"] },
  (_, level) => expect(deadEnds(waysThrough(level), isSeen)).toEqual([]),
);
