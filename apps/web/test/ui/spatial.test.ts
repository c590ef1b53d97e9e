import { expect, test } from "vitest";
import { nearestBox } from "../../src/ui/spatial.ts";

const box = (left, top, width = 100) => ({ left, top, right: left + width, bottom: top + 40 });

test("the next control is the one in line, even if another is nearer", () => {
  expect(nearestBox(box(0, 0), [box(140, 50), box(0, 120)], "down")).toBe(1);
});

test("a control out of line is reached when nothing is in line", () => {
  expect(nearestBox(box(0, 0), [box(400, 50), box(400, -50)], "up")).toBe(1);
});

test("a wide button above is not to the side", () => {
  expect(nearestBox(box(0, 50), [box(0, 0, 220)], "right")).toBe(-1);
});
