import { expect, onTestFinished, test, vi } from "vitest";
import { listenToPads } from "../../src/input/pads.ts";
import { isDozing } from "../../src/ui/frames.ts";

test("an idle pad lets the frame loop doze, and a quick tap is still heard and wakes it", () => {
  const pad = { id: "Test pad", mapping: "standard", axes: [], buttons: [{ pressed: false }] };
  const life = new AbortController();
  vi.useFakeTimers();
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("removeEventListener", () => {});
  vi.stubGlobal("requestAnimationFrame", (callback) => setTimeout(() => callback(Date.now()), 16));
  vi.stubGlobal("cancelAnimationFrame", (request) => clearTimeout(request));
  vi.stubGlobal("navigator", { getGamepads: () => [pad] });
  vi.stubGlobal("document", { hasFocus: () => true });
  onTestFinished(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });
  const presses = [];
  listenToPads({ press: (input) => presses.push(input) }, life.signal);

  for (const restMs of [2000, 2070, 2140]) {
    vi.advanceTimersByTime(restMs);
    expect(isDozing()).toBe(true);
    pad.buttons[0].pressed = true;
    vi.advanceTimersByTime(50);
    pad.buttons[0].pressed = false;
    expect(isDozing()).toBe(false);
  }
  expect(presses).toEqual(["A", "A", "A"]);

  vi.advanceTimersByTime(2000);
  life.abort();
  expect(vi.getTimerCount()).toBe(0);
});
