import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { keepAwake, onFrame } from "../../src/ui/frames.ts";

let page: EventTarget;
let life: AbortController;

beforeEach(() => {
  vi.useFakeTimers();
  page = new EventTarget();
  life = new AbortController();
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  vi.stubGlobal("removeEventListener", page.removeEventListener.bind(page));
  vi.stubGlobal("requestAnimationFrame", (callback) => setTimeout(() => callback(Date.now()), 20));
  vi.stubGlobal("cancelAnimationFrame", (request) => clearTimeout(request));
});

afterEach(() => {
  life.abort();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** Joins the loop, and returns a function that gives the lengths of the frames in the next so many milliseconds. */
function follow(onEach = () => {}) {
  const frames = [];
  onFrame((elapsedMs) => [frames.push(elapsedMs), onEach()], life.signal);
  return (ms) => {
    vi.advanceTimersByTime(ms);
    return frames.splice(0);
  };
}

test("frames go on at the display's rate for as long as something moves", () => {
  expect(follow(keepAwake)(10_000)).toHaveLength(500);
});

test("with nothing moving the loop dozes, and a key wakes it with no time to make up", () => {
  const framesIn = follow();
  framesIn(2000);
  expect(framesIn(2700)).toEqual(Array(10).fill(270));
  page.dispatchEvent(new Event("keydown"));
  expect(framesIn(60)).toEqual([0, 20, 20]);
});

test("a dozing loop leaves no timer once its last listener has gone", () => {
  follow()(2000);
  life.abort();
  expect(vi.getTimerCount()).toBe(0);
});
