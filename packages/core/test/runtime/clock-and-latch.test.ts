import { Button, createClock, createGame, createInputLatch, peach } from "@tick-arcade/core";
import { describe, expect, test } from "vitest";
import { peachLevel } from "../support/play.ts";

const { Left, Right, Jump, Fire } = Button;

describe("the clock", () => {
  const ticksIn = (clock, seconds, hertz) =>
    Array.from({ length: seconds * hertz }, () => clock.advance(1000 / hertz)).reduce(
      (sum, due) => sum + due,
    );

  test.each([30, 60, 144, 240])("gives the same ticks on a %i Hz display", (hertz) => {
    expect([ticksIn(createClock(20), 60, hertz), ticksIn(createClock(60), 60, hertz)]).toEqual([1200, 3600]);
  });

  test("gives fewer at a lower speed", () => {
    expect(ticksIn(Object.assign(createClock(20), { speed: 0.5 }), 10, 60)).toBe(100);
  });

  test("tells how far the next tick is", () => {
    const clock = createClock(20);
    expect([clock.advance(75), clock.alpha]).toEqual([1, 0.5]);
  });

  test("does not rush through a stall, or go backward", () => {
    const clock = createClock(20);
    expect([
      clock.advance(60_000),
      clock.advance(-500),
      clock.advance(Number.NaN),
      clock.advance(50),
    ]).toEqual([5, 0, 0, 1]);
  });
});

describe("the input latch", () => {
  test("keeps a tap that is shorter than a tick, for one tick", () => {
    const latch = createInputLatch(peach);
    latch.press(Fire);
    latch.release(Fire);
    expect([latch.peek(), latch.take(), latch.take()]).toEqual([
      { buttons: Fire },
      { buttons: Fire },
      { buttons: 0 },
    ]);
  });

  test("holds a button until every source has let go", () => {
    const latch = createInputLatch(peach);
    latch.press(Left, "key");
    latch.press(Left | Fire, "pad");
    latch.take();
    latch.release(Left | Fire, "pad");
    expect(latch.take().buttons).toBe(Left);
  });

  test("gives one click a tick, in whole pixels", () => {
    const latch = createInputLatch(peach);
    latch.click(1.9, 2);
    latch.click(3, 4);
    expect([1, 2, 3].map(() => latch.take().click)).toEqual([{ x: 1, y: 2 }, { x: 3, y: 4 }, undefined]);
  });

  test("releases everything at once", () => {
    const latch = createInputLatch(peach);
    latch.press(Right | Jump);
    latch.click(1, 1);
    latch.releaseAll();
    expect(latch.take()).toEqual({ buttons: 0 });
  });

  /** She falls for 8 ticks, under a ceiling or not. Gives the ticks at which a tap makes her jump. */
  function jumpsAfterTapAt(tapTick, rows = ["@", "", "", "", "  F"]) {
    const game = createGame(peach, { levels: [peachLevel(...rows)] });
    const latch = createInputLatch(peach);
    const jumps = [];
    while (game.tick < 30) {
      if (game.tick + 1 === tapTick) {
        latch.press(Jump);
        latch.release(Jump);
      }
      game.step(latch.take());
      latch.settle(game.events);
      if (game.events.some(({ type }) => type === "jump")) jumps.push(game.tick);
    }
    return jumps;
  }

  test("a jump pressed just before landing happens on landing, and one pressed long before does not", () => {
    expect([jumpsAfterTapAt(6), jumpsAfterTapAt(2)]).toEqual([[8], []]);
  });

  test("one tap is one jump, even under a low ceiling", () => {
    expect(jumpsAfterTapAt(1, ["#", "@ F"])).toEqual([1]);
  });
});
