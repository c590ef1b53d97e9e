import { expect, test } from "vitest";
import { createPadReader } from "../../src/input/pad-state.ts";
import { thumbDirections } from "../../src/input/touch.tsx";

const pad = (axes, ...pressed) => ({
  mapping: "standard",
  axes,
  buttons: Array.from({ length: 17 }, (_, index) => ({ pressed: pressed.includes(index) })),
});
const odd = (axes, ...pressed) => ({ axes, buttons: pad([], ...pressed).buttons.slice(0, 14), mapping: "" });

/** What a pad holds after these readings, a frame apart. */
function read(readings, layout = undefined) {
  const reader = createPadReader();
  for (const reading of readings) reader.read(reading, layout, 16);
  return { held: [...reader.state.held].sort(), aim: reader.state.aim };
}

test("sticks that rest off centre ask for nothing", () => {
  expect(read([pad([]), pad([0.3, -0.2, 0.15, -0.1])])).toEqual({ held: [], aim: { x: 0, y: 0 } });
});

test("the left stick is a direction pad, and the right one aims with y up", () => {
  expect(read([pad([]), pad([-1, -0.8, 1, -1])])).toEqual({ held: ["left", "up"], aim: { x: 1, y: 1 } });
});

test("a pad with few buttons and no sticks plays", () => {
  expect(read([pad([], 0, 15)]).held).toEqual(["A", "right"]);
});

test("an axis that rests at one end asks for nothing, even after passing its centre", () => {
  expect(read([1, 1, 0.5, 0, -1, 0, 1].map((y) => odd([0, y]))).held).toEqual([]);
  expect(read([pad([0, 1]), pad([0, 1])]).held).toEqual([]);
});

test("a stick that was pushed as the pad appeared works once it has been let go", () => {
  expect(read([1, ...Array(10).fill(0), 1].map((y) => odd([0, y]))).held).toEqual(["down"]);
});

test.each([
  [-1, ["up"]],
  [-3 / 7, ["right"]],
  [-1 / 7, ["down", "right"]],
  [1, ["left", "up"]],
  [9 / 7, []],
])("a hat switch at %f is %j", (value, held) => {
  const hatAt = (hat) => odd([0, 0, 0, 0, 0, 0, 0, 0, 0, hat]);
  expect(read([hatAt(23 / 7), hatAt(value)]).held).toEqual(held);
});

test("a D-pad on the last two axes works, but a trigger there is no direction", () => {
  expect(read([odd([0, 0, 0, 0, 0, 0]), odd([0, 0, 0, 0, -1, 1])]).held).toEqual(["down", "left"]);
  expect(read([0, 0.4, -1].map((trigger) => odd([0, 0, 0, 0, 0, trigger]))).held).toEqual([]);
});

test("outside the standard layout, button 12 is not taken for Up", () => {
  expect(read([odd([], 12)]).held).toEqual([]);
});

test("a chosen signal displaces the default, and the first stick still moves", () => {
  const layout = { A: "b1", left: "b4" };
  expect(read([pad([], 0, 14)], layout).held).toEqual([]);
  expect(read([pad([]), pad([-1], 1)], layout).held).toEqual(["A", "left"]);
});

test.each([
  [0.01, 0.02, true, []],
  [0.4, 0.1, true, ["right"]],
  [-0.3, -0.3, true, ["left", "up"]],
  [-0.1, 0.5, false, ["left"]],
])("a thumb at %f, %f (four ways: %s) asks for %j", (dx, dy, fourWay, directions) => {
  expect(thumbDirections(dx, dy, fourWay)).toEqual(directions);
});
