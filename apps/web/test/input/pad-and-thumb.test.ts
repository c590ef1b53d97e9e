import { expect, test } from "vitest";
import { readPads } from "../../src/input/pad-state.ts";
import { thumbDirections } from "../../src/input/touch.ts";

const pad = (axes, ...pressed) => ({
  axes,
  buttons: Array.from({ length: 17 }, (_, index) => ({ pressed: pressed.includes(index) })),
});

function read(...pads) {
  const state = { held: new Set(["Y"]), aim: { x: 1, y: 1 } };
  readPads(pads, state);
  return { held: [...state.held].sort(), aim: state.aim };
}

test("sticks that rest off centre ask for nothing", () => {
  expect(read(pad([0.3, -0.2, 0.15, -0.1]))).toEqual({ held: [], aim: { x: 0, y: 0 } });
});

test("the left stick is a direction pad, and the right one aims with y up", () => {
  expect(read(pad([-1, -0.8, 1, -1]))).toEqual({ held: ["left", "up"], aim: { x: 1, y: 1 } });
});

test("any connected pad plays, even one with few buttons and no sticks", () => {
  expect(read(null, pad([], 0, 15), { axes: [], buttons: [] }).held).toEqual(["A", "right"]);
});

test.each([
  [0.01, 0.02, true, []],
  [0.4, 0.1, true, ["right"]],
  [-0.3, -0.3, true, ["left", "up"]],
  [-0.1, 0.5, false, ["left"]],
])("a thumb at %f, %f (four ways: %s) asks for %j", (dx, dy, fourWay, directions) => {
  expect(thumbDirections(dx, dy, fourWay)).toEqual(directions);
});
